"""What can be seen from a corridor or doorway, by rays."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from undercroft.engine.grid import Point, bresenham
from undercroft.games.dungeon.terrain import ROCK
from undercroft.games.rogue.numbers import SIGHT_RANGE
from undercroft.games.rogue.state.terrain import GRID, OPEN

# Rays that begin alike share a branch, so one wall stops them all at once.
_Rays = dict[int, "_Rays"]


class Sight:
    """The tiles in view from one place."""

    def __init__(self, tiles: Iterable[int]) -> None:
        self.tiles = frozenset(tiles)

    @cached_property
    def points(self) -> tuple[Point, ...]:
        return tuple(GRID.points[tile] for tile in sorted(self.tiles))


def _all_rays() -> _Rays:
    rays: _Rays = {}
    span = range(-SIGHT_RANGE, SIGHT_RANGE + 1)
    for end in [(x, y) for y in span for x in span if x * x + y * y <= SIGHT_RANGE**2]:
        branch = rays
        for x, y in bresenham((0, 0), end):
            branch = branch.setdefault(GRID.tile(x, y), {})
    return rays


_RAYS = _all_rays()


def cast_rays(eye: int, terrain: Sequence[int]) -> Sight:
    """A ray shows the wall or locked door that stops it. Rock has nothing to show."""
    tiles = [eye]
    branches = [_RAYS]
    for branch in branches:
        for offset, onward in branch.items():
            cell = terrain[eye + offset]
            if cell != ROCK:
                tiles.append(eye + offset)
                if OPEN[cell]:
                    branches.append(onward)
    return Sight(tiles)
