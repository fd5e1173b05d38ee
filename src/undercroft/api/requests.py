"""What the page may send. A `slot` names a saved run, and a `position` how far it has gone."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from undercroft.engine.setup import Value
from undercroft.storage.saves import Slot
from undercroft.storage.store import ORDINARY

MAX_REQUEST = 16 * 1024


class Endpoint(NamedTuple):
    """`request` is the type that the JSON is read as; `bytes` takes a file, and None nothing.

    `IO` takes a file that may be too large for memory.
    """

    answer: Callable[..., object]
    request: Any = None
    limit: int = MAX_REQUEST


class Request(Struct, forbid_unknown_fields=True):
    pass


class RecordedStep(Request):
    """A recording, and how many of its steps have been taken."""

    key: str
    step: int


class OpenRequest(Request):
    """A game's page opens, with the options in its link."""

    seed: str | None = None
    chosen: dict[str, Value] = {}
    slot: Slot | None = None
    board_code: str | None = None


class StartRequest(Request):
    """A new run. `id` marks a request, so that a repeat of it is known for one."""

    id: str
    seed: str | None = None
    chosen: dict[str, Value] = {}
    board: str | None = None
    board_code: str | None = None  # a board as a link holds it
    daily: bool = False
    day: str | None = None  # a past day, whose run is to be played
    challenge: str | None = None  # a friend's code
    practice: RecordedStep | None = None
    again: str | None = None  # the id of a finished run that is to be tried again
    abandon: str | None = None  # the position of the run that the player has agreed to give up
    stake: bool = False  # the player has agreed to what the run puts at stake


class MoveRequest(Request):
    id: str
    position: str
    command: str
    held: bool = False
    confirmed: bool = False
    unsaved: bool = False
    slot: Slot = ORDINARY


class CheckRequest(Request):
    """Where a tab is, and whether it was told that this is not saved."""

    position: str
    unsaved: bool = False
    slot: Slot = ORDINARY


class QuestionRequest(Request):
    question: str
    slot: Slot = ORDINARY
    id: str | None = None  # of a finished run, which its slot may no longer hold


class RunRequest(Request):
    """A finished run, or without `id` the one that is being played in `slot`."""

    id: str | None = None
    slot: Slot = ORDINARY


class EndingRequest(RunRequest):
    """The static site gives its own address, for links to lead to."""

    site: str | None = None


class NameRequest(RunRequest, kw_only=True):
    name: str


class DaysRequest(Request):
    """A month, such as 2026-03. Without one, today."""

    month: Annotated[str, Meta(pattern=r"\A[0-9]{4}-[0-9]{2}\Z")] | None = None


class CodeRequest(Request):
    code: str


class ReplaceRequest(Request):
    """The answer to an import's question about the run at `position`."""

    position: str
    replace: bool


class SettingRequest(Request):
    """A setting, or with `key` the binding of an action."""

    name: str
    value: str | bool
    key: bool = False


class PageRequest(Request):
    """Some rows of a long list."""

    start: Annotated[int, Meta(ge=0, le=10**9)] = 0
    count: Annotated[int, Meta(ge=1, le=100)] = 50


class RecordingRequest(Request):
    key: str


class FramesRequest(PageRequest, kw_only=True):
    key: str
