"""What a fight's page adds to a frame, and what its view reads from one."""

from collections.abc import Callable

from msgspec import field

from undercroft.engine.events import Began
from undercroft.engine.frame import Frame
from undercroft.engine.game import Preview
from undercroft.engine.grid import Point
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.signatures import SHOVE
from undercroft.terminal.play.view import ViewState
from undercroft.terminal.ui.canvas import Span


class FightState(ViewState, kw_only=True):
    rules: Rules
    # The key of each action, and what a click on its label does. A recording has neither.
    keys: dict[str, str] | None = None
    press: Callable[[str], object] | None = None
    # The command that is being aimed, less its direction, and the whole of the one previewed.
    aiming: str | None = None
    previewed: str | None = None
    preview: Preview | None = None
    # Where any wound is as bad as another, neither your HP nor a move's cost in them is shown.
    counts_hp: bool = True
    # Where each enemy ends if you stay, by its id.
    steps: dict[int | None, Point] = field(default_factory=dict)
    banner: Span | None = None


def aimed(aiming: str | None, way: str) -> str:
    """A step is aimed with no word before its direction."""
    return f"{aiming or ''} {way}".strip()


def began(frame: Frame, part: str) -> bool:
    return Began(part) in frame.events


def cell_at(frame: Frame, x: int, y: int) -> str:
    """Empty off the map, where a shared recording may put a room."""
    return frame.map[y][x : x + 1] if 0 <= y < len(frame.map) else ""


def signature_in(frame: Frame) -> str:
    """The name of the signature move. Early recordings have only the shove, and do not name it."""
    return str(frame.status.get("signature", SHOVE.name))
