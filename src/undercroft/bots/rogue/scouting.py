"""What both bots read from a frame: who is at hand, and where to walk next."""

from collections.abc import Callable, Iterator

from undercroft.engine.frame import Frame, Other, Thing
from undercroft.engine.grid import DIRECTIONS, Point, manhattan
from undercroft.games.rogue.rules import PACK_SIZE
from undercroft.games.rogue.terrain import EXIT, GRID, LOCKED, OFFSETS, OPEN
from undercroft.games.rogue.wayfinding import borders_unknown


def gap(frame: Frame, other: Other) -> int:
    return manhattan(frame.you, (other.x, other.y))


def in_room(frame: Frame) -> bool:
    return frame.ground not in "#'"


def engage(frame: Frame, other: Other) -> str:
    """Strike an adjacent enemy, or step toward one in the same room."""
    offset = other.x - frame.you[0], other.y - frame.you[1]
    strikes = (name for name, step in DIRECTIONS.items() if step == offset)
    return next(strikes, f"travel {other.x} {other.y}")


def fits(frame: Frame, thing: Thing) -> bool:
    return sum(slot.kind == thing.kind for slot in frame.inventory) < PACK_SIZE


def known_map(frame: Frame) -> bytearray:
    known = bytearray("".join(frame.map), "ascii")
    known[GRID.tile(*frame.you)] = ord(frame.ground)
    for other in frame.others:
        known[GRID.tile(other.x, other.y)] = ord(other.ground)
    return known


class Scout:
    """Clears a level and takes its exit. Ask it only when no enemy is adjacent.

    It never sends `explore`, which would step at every item, wanted or not.
    """

    def __init__(
        self,
        wants: Callable[[Frame, Thing], bool],
        has_had_enough: Callable[[Frame], bool] = lambda frame: False,
    ) -> None:
        self._wants = wants
        self._has_had_enough = has_had_enough
        self._errand: tuple[object, Point] | None = None

    def __call__(self, frame: Frame) -> str:
        # An errand is seen through, or an enemy at the edge of sight would turn us to and fro.
        depth = frame.status["depth"]
        if self._errand is None or self._errand[0] != depth or self._errand[1] == frame.you:
            self._errand = depth, GRID.points[self._next_goal(frame)]
        x, y = self._errand[1]
        return "exit" if ord(frame.map[y][x]) == EXIT else f"travel {x} {y}"

    def _next_goal(self, frame: Frame) -> int:
        """The nearest prize, or else the edge of the known, or else the exit."""
        known = known_map(frame)
        prizes = {
            GRID.tile(thing.x, thing.y)
            for thing in frame.things
            if thing.kind not in ("door", "exit")
            and fits(frame, thing)
            and self._wants(frame, thing)
        }
        leaving = EXIT in known and self._has_had_enough(frame)
        way_out = edge = None
        for tile in _within_reach(frame, known):
            if tile in prizes:
                return tile
            if known[tile] == EXIT:
                way_out = tile
            elif not edge and (known[tile] == LOCKED or borders_unknown(known, tile)):
                edge = tile
                if not prizes and not leaving:
                    break
        return (way_out if leaving else None) or edge or known.index(EXIT)


def _within_reach(frame: Frame, known: bytearray) -> Iterator[int]:
    """The nearest first. No way leads over the exit."""
    unvisited = known.translate(OPEN)
    keys = frame.status["keys"]
    for thing in frame.things:
        if thing.kind == "door":
            unvisited[GRID.tile(thing.x, thing.y)] = isinstance(keys, list) and thing.colour in keys
    queue = [GRID.tile(*frame.you)]
    unvisited[queue[0]] = False
    for tile in queue:
        for offset in OFFSETS:
            if unvisited[near := tile + offset]:
                unvisited[near] = False
                yield near
                if known[near] != EXIT:
                    queue.append(near)
