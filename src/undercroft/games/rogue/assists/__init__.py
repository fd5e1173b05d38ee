"""What the game does for the player: long walks, shortcuts, and questions before a slip."""
