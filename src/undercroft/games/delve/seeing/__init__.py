"""What the player is shown and told."""
