"""A feat is a way of playing. It is judged once, from what the player saw of a finished run."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, Self, TypeVar

from msgspec import Struct

from undercroft.engine.events import YOU, Attacked, Event
from undercroft.engine.frame import Frame, Outcome, Status

E = TypeVar("E", bound=Event)


class Turn(NamedTuple):
    """A command and what came of it. A long run's whole frames would fill the memory."""

    command: str
    events: list[Event]
    status: Status
    outcome: Outcome | None

    @classmethod
    def of(cls, command: str, frame: Frame) -> Self:
        return cls(command, frame.events, frame.status, frame.outcome)

    def figure(self, name: str) -> int:
        value = self.status.get(name)
        return value if isinstance(value, int) else 0


Turns = Sequence[Turn]


class Feat(Struct, frozen=True):
    """Scores store its `name`, which therefore never changes. `text` says how to earn it."""

    name: str
    text: str
    earned: Callable[[Turns], bool]


def events(turns: Turns, kind: type[E]) -> Iterator[E]:
    return (event for turn in turns for event in turn.events if isinstance(event, kind))


def stages(turns: Turns, *names: str) -> Iterator[Turns]:
    """Cut wherever one of those names in the status changes."""
    for _, stage in groupby(turns, lambda turn: [turn.status.get(name) for name in names]):
        yield list(stage)


def is_won(turns: Turns) -> bool:
    return turns[-1].outcome == "won"


def you_struck(turns: Turns) -> bool:
    return any(blow.who == YOU for blow in events(turns, Attacked))
