"""Dealing a level from the seed, the difficulty and the depth."""
