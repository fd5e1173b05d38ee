"""Reading a game's snapshot, with the checks that every game needs."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from undercroft.engine.bounds import require
from undercroft.engine.grid import Grid

T = TypeVar("T")

MAX_SNAPSHOT = 200_000


def decode_snapshot(
    snapshot: bytes, shape: type[T], grid: Grid, hook: Callable[[type, Any], object] | None = None
) -> T:
    """A `shape`, which has `events`, or a ValueError that names what is wrong."""
    require(len(snapshot) <= MAX_SNAPSHOT, f"the game is over the limit of {MAX_SNAPSHOT} bytes")
    try:
        state = msgspec.json.decode(snapshot, type=shape, dec_hook=hook)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error
    for event in msgspec.to_builtins(getattr(state, "events", ())):
        for value in event.values():
            match value:
                case str():
                    require(value.isascii() and value.isprintable(), "an event is not printable")
                case [int(x), int(y)]:
                    require(grid.contains(x, y), "an event is off the map")
    return state
