"""Charts of a player's past runs, as data that every front end can draw or say."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Literal, Protocol

from msgspec import Struct

from undercroft.engine.setup import Value


class Played(Protocol):
    """What a game may read of a finished run. On a chosen board it has no difficulty."""

    @property
    def seed(self) -> str: ...
    @property
    def difficulty(self) -> str | None: ...
    @property
    def options(self) -> Mapping[str, Value]: ...
    @property
    def outcome(self) -> str: ...
    @property
    def cause(self) -> str: ...
    @property
    def figures(self) -> Mapping[str, int]: ...
    @property
    def aided(self) -> bool: ...


class Point(Struct, frozen=True):
    """A `value`, out of so many tries if it has `of`. In a grid, `label` is its column."""

    label: str
    value: int
    of: int | None = None
    row: str | None = None


class Exercise(Struct, frozen=True):
    """A board to play, under its name, with the words for its button."""

    label: str
    seed: str
    board: str


class Chart(Struct, frozen=True):
    """`summary` stands beside the picture, and `text` says in words what the picture shows."""

    kind: Literal["days", "results", "columns", "line", "bars", "grid"]
    title: str
    summary: str
    text: str
    points: list[Point]
    exercise: Exercise | None = None


def listed(points: list[Point]) -> str:
    """As a chart's text, such as "pit: 3 of 4; fire: 1 of 2"."""
    parts = (f"{each.label}: {each.value}" + f" of {each.of}" * bool(each.of) for each in points)
    return "; ".join(parts) + "."


def round_width(lowest: int, highest: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20... with which `most` columns hold both of these scores."""
    widths: Iterable[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(each for each in widths if highest // each - lowest // each < most)
