"""What Delve's page adds to a fight's, and what its view reads from a frame."""

from collections.abc import Callable

from undercroft.engine.frame import Frame, SeenRoom, Thing
from undercroft.engine.grid import Point
from undercroft.games.delve.versions import ruleset_in
from undercroft.terminal.games.fight.state import FightState


class DelveState(FightState, kw_only=True):
    # The offer that is selected, counted from 0, and what clicks and the pointer do to one.
    selected: int | None = None
    choose: Callable[[int], object] | None = None
    select: Callable[[int], object] | None = None
    walking: bool = False
    # How the fight in this room went.
    verdict: str | None = None


def holds(room: SeenRoom, tile: Point, margin: int = 0) -> bool:
    x, y = tile[0] - room.x, tile[1] - room.y
    return -margin <= x < room.width + margin and -margin <= y < room.height + margin


def room_at(frame: Frame, tile: Point) -> SeenRoom | None:
    """With its walls and doorways."""
    return next((room for room in frame.rooms if holds(room, tile, 1)), None)


def is_choosing_stairs(frame: Frame) -> bool:
    return frame.status.get("choosing") == "stairs"


def coming_boss(frame: Frame) -> str | None:
    """This act's, where it might have had another."""
    acts, boss = ruleset_in(frame).acts, frame.status.get("boss")
    named = (each.boss for act in acts if len(act.thrones) > 1 for each in act.thrones)
    return next((kind for kind in named if kind == boss), None)


def underfoot(frame: Frame) -> Thing | None:
    return next((t for t in frame.things if t.group and (t.x, t.y) == frame.you), None)
