"""What a game's editor may ask. None of it touches a run."""

from functools import partial

from msgspec import Struct
from msgspec.structs import astuple

from undercroft.api.requests import Endpoint, Request
from undercroft.engine.entry import Entry, Kit
from undercroft.engine.frame import Frame
from undercroft.runs.board_links import board_in, code_of, editing


class BoardRequest(Request):
    """A board's text, or the code of a link that holds it."""

    text: str = ""
    code: str | None = None


class Sketched(Struct, tag=True):
    """A board as clean text, as a link's code, and as it looks."""

    board: str
    code: str
    frame: Frame


class Solved(Struct, tag=True):
    """What `solve` prints, and how many answers that tells of: 0, 1, or 2 for several."""

    text: str
    answers: int


class Fault(Struct, tag=True):
    """A drawing is often wrong on its way to being right, so this is a reply like any other."""

    fault: str


def endpoints(entry: Entry) -> dict[str, Endpoint]:
    return {
        "kit": Endpoint(partial(kit, entry)),
        "sketch": Endpoint(partial(sketch, entry), BoardRequest),
        "solve": Endpoint(partial(solve, entry), BoardRequest),
    }


def kit(entry: Entry) -> Kit:
    return editing(entry)[1].kit


def sketch(entry: Entry, request: BoardRequest) -> Sketched | Fault:
    try:
        board, frame = editing(entry)[1].sketch(_text(entry, request))
    except ValueError as fault:
        return Fault(str(fault))
    return Sketched(board, code_of(entry, board), frame)


def solve(entry: Entry, request: BoardRequest) -> Solved | Fault:
    if not (search := editing(entry)[0].solve):
        raise ValueError(f"{entry.title} has no boards to solve.")
    try:
        text, data = astuple(search(_text(entry, request)))
    except ValueError as fault:
        return Fault(str(fault))
    return Solved(text, data["answers"])


def _text(entry: Entry, request: BoardRequest) -> str:
    return request.text if request.code is None else board_in(entry, request.code)
