"""Playing and drawing any game, plainly. A game's own folder builds on these."""
