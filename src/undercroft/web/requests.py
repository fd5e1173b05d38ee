"""What the page may send, and reading it within limits."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from undercroft.engine.text import printable
from undercroft.runs.wish import Wish, daily_seed

MAX_REQUEST = 16 * 1024

T = TypeVar("T")
Index = Annotated[int, Meta(ge=0, le=10**9)]


class Deal(Struct, kw_only=True, forbid_unknown_fields=True):
    """A new run. `id` marks a request, so that a repeat of it is known for one."""

    id: str
    seed: str | None = None
    difficulty: str | None = None
    daily: bool = False
    # The id of a finished run that is to be tried again.
    again: str | None = None
    # The position of the run that the player has agreed to give up.
    abandon: str | None = None

    @property
    def wish(self) -> Wish:
        return Wish(daily_seed() if self.daily else self.seed, self.difficulty)


class Visit(Struct, forbid_unknown_fields=True):
    """A page opens, with the options in its link."""

    seed: str | None = None
    difficulty: str | None = None


class Check(Struct, forbid_unknown_fields=True):
    """Where a tab is, and whether it was told that this is not saved."""

    position: str
    unsaved: bool = False


class Move(Struct, forbid_unknown_fields=True):
    id: str
    position: str
    command: str
    held: bool = False
    confirmed: bool = False
    unsaved: bool = False


class WhichRun(Struct, forbid_unknown_fields=True):
    """A finished run, or without `id` the one that is being played."""

    id: str | None = None


class Question(Struct, forbid_unknown_fields=True):
    question: str


class Change(Struct, forbid_unknown_fields=True):
    """A setting, or with `key` the binding of an action."""

    name: str
    value: str | bool
    key: bool = False


class Stretch(Struct, forbid_unknown_fields=True):
    """Some rows of a leaderboard, or frames of a recording."""

    start: Index = 0
    count: Annotated[int, Meta(ge=1, le=100)] = 50


async def body(request: Request, limit: int, too_large: str) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise HTTPException(413, too_large)
    data = bytearray()
    try:
        async for piece in request.stream():
            data += piece
            if len(data) > limit:
                raise HTTPException(413, too_large)
    except ClientDisconnect as error:
        raise HTTPException(400, "The request was cut off.") from error
    return bytes(data)


async def read(request: Request, shape: type[T]) -> T:
    """The query of a GET, or the JSON of a POST."""
    try:
        if request.method != "POST":
            return msgspec.convert(dict(request.query_params), shape, strict=False)
        too_large = f"The request is over the limit of {MAX_REQUEST // 1024} kB."
        return msgspec.json.decode(await body(request, MAX_REQUEST, too_large), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        cause = printable(str(error))[:160]
        raise HTTPException(400, f"The request is malformed: {cause}.") from error
