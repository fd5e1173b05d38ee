"""A turn: the hero steps, attacks or uses an item, and then each enemy acts."""
