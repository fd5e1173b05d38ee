"""The map: its size, and the characters that a fight adds to those of any dungeon."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from undercroft.engine.grid import Grid
from undercroft.games.dungeon import terrain as dungeon

GRID = Grid(41, 21)
POINTS = GRID.points
OFFSETS = GRID.offsets
DIAGONALS = (-GRID.width - 1, -GRID.width + 1, GRID.width - 1, GRID.width + 1)
ALL_ROUND = OFFSETS + DIAGONALS

Tile = Annotated[int, Meta(ge=0, lt=GRID.size)]

PILLAR, PIT, GATE, SPIKES, WATER, OIL, FIRE, MINE = b'&_=^~,"$'
TERRAIN_NAMES = dungeon.TERRAIN_NAMES | {
    PILLAR: "pillar",
    PIT: "pit",
    GATE: "fallen gate",
    SPIKES: "spikes",
    WATER: "water",
    OIL: "oil",
    FIRE: "fire",
    MINE: "mine",
}

_CLOSED = (dungeon.ROCK, dungeon.WALL, dungeon.SIDE_WALL, dungeon.LOCKED, PILLAR, PIT, GATE)
# For `bytes.translate`: 1 where feet can pass.
OPEN = bytes(cell not in _CLOSED for cell in range(256))


def gap(a: int, b: int) -> int:
    """The steps between two tiles, if nothing were in the way."""
    (ax, ay), (bx, by) = POINTS[a], POINTS[b]
    return abs(ax - bx) + abs(ay - by)


@cache
def steps_within(reach: int) -> list[int]:
    """What to add to a tile to get each other that is so near, in reading order."""
    span = range(-reach, reach + 1)
    return [GRID.tile(x, y) for y in span for x in span if 0 < abs(x) + abs(y) <= reach]


def heading(start: int, end: int) -> int:
    """The step that leads most nearly from one tile to another."""
    across, down = POINTS[end][0] - POINTS[start][0], POINTS[end][1] - POINTS[start][1]
    if abs(across) >= abs(down):
        return 1 if across > 0 else -1
    return GRID.width if down > 0 else -GRID.width


def clockwise(step: int) -> int:
    return step * GRID.width if abs(step) == 1 else -step // GRID.width
