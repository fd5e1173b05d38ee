"""Frames as pictures, for `rgb_array`. Each game has a module with a function `draw`."""
