"""The two kinds of array that observations are made of: maps of bytes, and tables of numbers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from undercroft.engine.grid import Grid

Array = NDArray[Any]
Observation = dict[str, Array]

BYTE, NUMBER = np.dtype(np.uint8), np.dtype(np.int32)

# The position of something that is gone, or not found yet.
NOWHERE = (-1, -1)


def map_space(grid: Grid, high: int = 127) -> Box:
    return Box(0, high, (grid.height, grid.width), BYTE.type)


def table_space(*shape: int, low: int = 0, high: int = 2**31 - 1) -> Box:
    return Box(low, high, shape, NUMBER.type)


def ascii_map(rows: list[str]) -> Array:
    return np.ndarray((len(rows), len(rows[0])), BYTE, bytearray("".join(rows), "ascii"))


def table(rows: Sequence[Any], *shape: int) -> Array:
    """The rows, and zeros after them."""
    filled = np.zeros(shape, NUMBER)
    if rows:
        filled[: len(rows)] = rows
    return filled
