"""One request to the league, and what its answer means. A front end brings the `Carrier`."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec import Struct

from undercroft.engine.text import counted, printable
from undercroft.league.wire import MAX_BODY, MAX_MEMBERS, Problem
from undercroft.storage.membership import MAX_PAUSE

SECONDS = 10
UNREACHED = "unreached"
_USUAL_PAUSE = 60
_MAX_TEXT = 200

T = TypeVar("T")


class Call(Struct, frozen=True):
    """A carrier follows no redirect, and gives up after `seconds` in all, or past `limit` bytes."""

    method: str
    url: str
    headers: dict[str, str]
    body: str | None
    seconds: float = SECONDS
    limit: int = MAX_BODY


class Heard(Struct, frozen=True):
    """With status 0 no answer came, and `body` may say why. One past the limit is left empty."""

    status: int
    body: str = ""
    retry_after: str | None = None


Carrier = Callable[[Call], Heard]


class LeagueError(ValueError):
    """The message is for the player. `reason` is the server's, if it gave one, or UNREACHED."""

    def __init__(self, message: str, reason: str | None = None, pause: int | None = None) -> None:
        self.why, self.reason, self.pause = message, reason, pause
        if pause:
            wait = counted(pause, "second") if pause < 120 else counted(pause // 60, "minute")
            message += f" It asks for a pause of {wait}."
        super().__init__(message)


def reply_in(heard: Heard, shape: type[T], host: str) -> T:
    """Raises LeagueError for anything else."""
    league = f"The league at {host}"
    if not heard.status:
        cause = f" ({printable(heard.body[:_MAX_TEXT])})" if heard.body else ""
        raise LeagueError(f"{league} cannot be reached{cause}.", UNREACHED)
    if 300 <= heard.status < 400:
        raise LeagueError(f"{league} redirects to another address, which is not followed.")
    if heard.status == 200 and (reply := _decoded(heard.body, shape)):
        return reply
    problem = _decoded(heard.body, Problem) if heard.status >= 400 else None
    if heard.status == 429:  # which a proxy may say too, in words of its own
        raise LeagueError(f"{league} is busy.", "busy", _pause(heard, problem) or _USUAL_PAUSE)
    if problem:
        raise LeagueError(problem.message, problem.reason, _pause(heard, problem))
    if heard.status in (404, 405, 501):
        raise LeagueError(f"No league answers at {host} (status {heard.status}).")
    if heard.status >= 500:
        message = f"{league} is down (status {heard.status})."
        pause = _pause(heard, problem)
        raise LeagueError(message, "down" if pause else None, pause)
    raise LeagueError(f"{league} gave an answer that makes no sense (status {heard.status}).")


def _pause(heard: Heard, problem: Problem | None) -> int | None:
    seconds = problem.retry_after if problem else None
    with suppress(ValueError):
        seconds = int(heard.retry_after or "")
    return None if seconds is None else max(1, min(seconds, MAX_PAUSE))


def _decoded(body: str, shape: type[T]) -> T | None:
    with suppress(ValueError, msgspec.DecodeError, RecursionError):
        return msgspec.convert(_tamed(msgspec.json.decode(body)), shape)
    return None


def _tamed(value: object, field: str = "") -> object:
    """All that a server says comes through here, and is then fit to be shown."""
    match value:
        case str():
            return printable(value if field == "code" else value[:_MAX_TEXT])
        case int() if not -(2**53) < value < 2**53 or (field == "count" and value < 0):
            raise ValueError("an impossible number")
        case list():
            return [_tamed(each) for each in value[: 2 * MAX_MEMBERS]]
        case dict():
            return {printable(name): _tamed(each, name) for name, each in value.items()}
    return value
