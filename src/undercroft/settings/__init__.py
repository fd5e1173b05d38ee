"""What the player prefers, obeyed by both front ends: the settings file, keys and tips."""
