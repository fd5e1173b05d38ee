"""What the dungeon holds, as rows of data that name the behaviours in `fight`."""
