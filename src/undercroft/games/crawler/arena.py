"""The arena: a walled floor with pillars, and the ways across it."""

from functools import cached_property
from typing import Self

from msgspec import Struct

from undercroft.engine.dice import Dice
from undercroft.engine.grid import Grid
from undercroft.engine.paths import distances
from undercroft.games.crawler.numbers import FLOOR_HEIGHT, FLOOR_WIDTH, PILLAR_PERCENT

GRID = Grid(FLOOR_WIDTH + 2, FLOOR_HEIGHT + 2)
INSIDE = tuple(GRID.tile(x + 1, y + 1) for y in range(FLOOR_HEIGHT) for x in range(FLOOR_WIDTH))
PILLARS = round(len(INSIDE) * PILLAR_PERCENT / 100)

WALL = "#"
FLOOR = "."


class Arena(Struct, frozen=True, dict=True):
    """Only the rows are saved. The ways across are worked out when first needed."""

    rows: tuple[str, ...]

    @classmethod
    def built(cls, dice: Dice) -> Self:
        """Raise pillars one by one, each only where it leaves the arena sound."""
        walkable = bytearray(GRID.size)
        for tile in INSIDE:
            walkable[tile] = True
        raised = 0
        while raised < PILLARS:
            tile = dice.choice(_floor(walkable))
            walkable[tile] = False
            if is_sound(walkable):
                raised += 1
            else:
                walkable[tile] = True
        return cls(tuple(GRID.rows("".join(FLOOR if free else WALL for free in walkable))))

    @cached_property
    def walkable(self) -> bytes:
        return bytes(cell == FLOOR for row in self.rows for cell in row)

    @cached_property
    def floor(self) -> list[int]:
        return _floor(self.walkable)

    @cached_property
    def exits(self) -> dict[int, dict[str, int]]:
        """From each floor tile, the directions that are open and where they lead."""
        return {
            tile: {
                way: tile + step for way, step in GRID.steps.items() if self.walkable[tile + step]
            }
            for tile in self.floor
        }

    @cached_property
    def _paths(self) -> dict[int, "PathsTo"]:
        return {}

    def paths_to(self, goal: int) -> "PathsTo":
        if goal not in self._paths:
            self._paths[goal] = PathsTo(self, goal)
        return self._paths[goal]


class PathsTo:
    """How the arena lies around one tile, the goal."""

    def __init__(self, arena: Arena, goal: int) -> None:
        self.goal = goal
        self.exits = arena.exits
        self.steps = distances(goal, arena.walkable, GRID.offsets)
        self._nearer: dict[int, list[int]] = {}
        self._farther: dict[int, list[int]] = {}

    def nearer(self, tile: int) -> list[int]:
        """The neighbours that are a step nearer to the goal, the most direct first."""
        if tile not in self._nearer:
            self._nearer[tile] = sorted(self._neighbours(tile, -1), key=self._beeline)
        return self._nearer[tile]

    def farther(self, tile: int) -> list[int]:
        """The neighbours that are a step farther from the goal, the most direct first."""
        if tile not in self._farther:
            self._farther[tile] = sorted(self._neighbours(tile, 1), key=self._beeline, reverse=True)
        return self._farther[tile]

    def _neighbours(self, tile: int, change: int) -> list[int]:
        steps = self.steps[tile] + change
        return [near for near in self.exits[tile].values() if self.steps[near] == steps]

    def _beeline(self, tile: int) -> int:
        (x, y), (goal_x, goal_y) = GRID.points[tile], GRID.points[self.goal]
        return (x - goal_x) ** 2 + (y - goal_y) ** 2


def is_sound(walkable: bytes | bytearray) -> bool:
    """Whether the floor is all of one piece and has no dead end."""
    floor = _floor(walkable)
    if any(sum([walkable[tile + step] for step in GRID.offsets]) < 2 for tile in floor):
        return False
    return len(distances(floor[0], walkable, GRID.offsets)) == len(floor)


def _floor(walkable: bytes | bytearray) -> list[int]:
    return [tile for tile in INSIDE if walkable[tile]]
