"""Where a bot walks when it has nobody to fight."""

from collections.abc import Callable

from undercroft.bots.rogue.backpack import fits
from undercroft.engine.frame import Frame, Thing
from undercroft.engine.grid import Point
from undercroft.engine.paths import PathSearch
from undercroft.games.dungeon.terrain import EXIT, LOCKED
from undercroft.games.rogue.assists.wayfinding import borders_unknown
from undercroft.games.rogue.state.terrain import GRID, OFFSETS, OPEN


class Explorer:
    """Clears a level and takes its exit. Ask it only when no enemy is adjacent.

    It does the work of `explore`, since a frame does not say when that would be refused.
    """

    def __init__(self, wants: Callable[[Frame, Thing], bool]) -> None:
        self._wants = wants
        self._goal: tuple[object, Point] | None = None

    def __call__(self, frame: Frame) -> str:
        # A goal is kept until reached, or an enemy at the edge of sight would turn us to and fro.
        depth = frame.status["depth"]
        if self._goal is None or self._goal[0] != depth or self._goal[1] == frame.you:
            self._goal = depth, GRID.points[self._next_goal(frame)]
        x, y = self._goal[1]
        return "exit" if ord(frame.map[y][x]) == EXIT else f"travel {x} {y}"

    def _next_goal(self, frame: Frame) -> int:
        """The nearest wanted item, or else the edge of the known, or else the exit."""
        known = _known_map(frame)
        items = {
            GRID.tile(thing.x, thing.y)
            for thing in frame.things
            if thing.kind not in ("door", "exit")
            and fits(frame, thing.kind)
            and self._wants(frame, thing)
        }
        here, walkable = GRID.tile(*frame.you), _walkable(frame, known)

        def nearest(is_goal: Callable[[int], bool]) -> int | None:
            return next(filter(is_goal, PathSearch(here, walkable, OFFSETS)), None)

        return (
            (nearest(items.__contains__) if items else None)
            or nearest(lambda tile: known[tile] == LOCKED or borders_unknown(known, tile))
            or known.index(EXIT)
        )


def _known_map(frame: Frame) -> bytearray:
    known = bytearray("".join(frame.map), "ascii")
    known[GRID.tile(*frame.you)] = ord(frame.ground)
    for other in frame.others:
        known[GRID.tile(other.x, other.y)] = ord(other.ground)
    return known


def _walkable(frame: Frame, known: bytearray) -> bytearray:
    """A way may lead through a door whose key is held, but never over the exit."""
    walkable, keys = known.translate(OPEN), frame.status["keys"]
    for thing in frame.things:
        if thing.kind in ("door", "exit"):
            walkable[GRID.tile(thing.x, thing.y)] = isinstance(keys, list) and thing.colour in keys
    return walkable
