"""What the player sees of the world: the frame, and the words of `look`."""
