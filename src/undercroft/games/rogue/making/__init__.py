"""Making a level from its seed: rooms and corridors, locks and keys, items and enemies."""
