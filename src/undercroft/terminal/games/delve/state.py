"""What Delve's page adds to a frame, and what its view reads from one."""

from collections.abc import Callable

from undercroft.engine.events import Began
from undercroft.engine.frame import Frame, SeenRoom, Thing
from undercroft.engine.game import Preview
from undercroft.engine.grid import Point
from undercroft.terminal.play.view import ViewState


class DelveState(ViewState):
    # The key of each action, and what a click on its label does. A recording has neither.
    keys: dict[str, str] | None = None
    press: Callable[[str], object] | None = None
    # The command that is being aimed, less its direction, and the whole of the one previewed.
    aiming: str | None = None
    previewed: str | None = None
    preview: Preview | None = None
    # The offer that is selected, counted from 0, and what clicks and the pointer do to one.
    selected: int | None = None
    choose: Callable[[int], object] | None = None
    select: Callable[[int], object] | None = None
    walking: bool = False


def aimed(aiming: str | None, way: str) -> str:
    """A step is aimed with no word before its direction."""
    return f"{aiming or ''} {way}".strip()


def holds(room: SeenRoom, tile: Point, margin: int = 0) -> bool:
    x, y = tile[0] - room.x, tile[1] - room.y
    return -margin <= x < room.width + margin and -margin <= y < room.height + margin


def room_at(frame: Frame, tile: Point) -> SeenRoom | None:
    """With its walls and doorways."""
    return next((room for room in frame.rooms if holds(room, tile, 1)), None)


def underfoot(frame: Frame) -> Thing | None:
    return next((t for t in frame.things if t.group and (t.x, t.y) == frame.you), None)


def began(frame: Frame, part: str) -> bool:
    return Began(part) in frame.events


def cell_at(frame: Frame, x: int, y: int) -> str:
    """Empty off the map, where a shared recording may put a room."""
    return frame.map[y][x : x + 1] if 0 <= y < len(frame.map) else ""
