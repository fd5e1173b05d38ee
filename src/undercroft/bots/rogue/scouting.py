"""What both bots read from a frame: who is at hand, and where to walk next."""

from collections.abc import Callable

from undercroft.engine.frame import Frame, Other, Thing
from undercroft.engine.grid import DIRECTIONS, Point, manhattan
from undercroft.engine.paths import distances
from undercroft.games.rogue.rules import PACK_SIZE
from undercroft.games.rogue.terrain import GRID, LOCKED, OFFSETS, OPEN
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


class Scout:
    """Clears a level and takes its exit. Ask it only when no enemy is adjacent."""

    def __init__(self, wants: Callable[[Frame, Thing], bool]) -> None:
        self._wants = wants
        self._errand: tuple[object, Point] | None = None

    def __call__(self, frame: Frame) -> str:
        # An errand is seen through, or an enemy at the edge of sight would turn us to and fro.
        depth = frame.status["depth"]
        if self._errand is None or self._errand[0] != depth or self._errand[1] == frame.you:
            self._errand = None
            goal = self._next_goal(frame)
            if goal is None:
                return "exit"
            if not frame.others:
                return "explore"
            self._errand = depth, goal
        x, y = self._errand[1]
        return f"travel {x} {y}"

    def _next_goal(self, frame: Frame) -> Point | None:
        known = _known_map(frame)
        walkable = known.translate(OPEN)
        keys = frame.status["keys"]
        prizes = set()
        for thing in frame.things:
            tile = GRID.tile(thing.x, thing.y)
            if thing.kind == "door":
                walkable[tile] = isinstance(keys, list) and thing.colour in keys
            elif thing.kind == "exit":
                walkable[tile] = False
            elif fits(frame, thing) and self._wants(frame, thing):
                prizes.add(tile)
        _, *tiles = distances(GRID.tile(*frame.you), walkable, OFFSETS)
        goals = [t for t in tiles if t in prizes] or [
            t for t in tiles if known[t] == LOCKED or borders_unknown(known, t)
        ]
        return GRID.points[goals[0]] if goals else None


def _known_map(frame: Frame) -> bytearray:
    known = bytearray("".join(frame.map), "ascii")
    known[GRID.tile(*frame.you)] = ord(frame.ground)
    for other in frame.others:
        known[GRID.tile(other.x, other.y)] = ord(other.ground)
    return known
