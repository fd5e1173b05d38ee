"""Rogue: go down 21 levels, and leave by the last exit with as much gold as you can."""
