"""The Game protocol: all that runs, front ends and bots need from a game in progress."""

from abc import ABC, abstractmethod
from collections.abc import Generator

from msgspec import Struct

from undercroft.engine.events import Event
from undercroft.engine.frame import Arrival, Frame, Other, Outcome, Threat
from undercroft.engine.grid import Point

Steps = Generator[str, None, str | None]


class Preview(Struct, frozen=True):
    """What a command would do, and how things would stand after it."""

    events: list[Event]
    you: Point
    hp: int
    others: list[Other]
    hazards: list[Threat]


class Answer(Struct, frozen=True, omit_defaults=True):
    """The reply to a question: words, tiles to point out, and a command if it advises one.

    With a `turn`, it speaks of the position as it was then. `arrivals` stand in for the frame's.
    `frames` are a line of play to step through, from its start.
    """

    text: str
    tiles: tuple[Point, ...] = ()
    command: str | None = None
    turn: int | None = None
    preview: Preview | None = None
    arrivals: tuple[Arrival, ...] = ()
    frames: list[Frame] = []


class Summary(Struct, frozen=True):
    """A game's result so far. `cause` says how it ended; an `aided` game is not ranked."""

    score: int
    figures: dict[str, int]
    cause: str = ""
    aided: bool = False


class Game(ABC):
    """One game in progress.

    Programs may rely on `outcome`, `legal_commands`, `apply` and `frame`. The other members
    serve Undercroft's own front ends.
    """

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """Whether the game was "won" or "lost"; None while it goes on."""

    @abstractmethod
    def legal_commands(self) -> list[str]:
        """All that `apply` accepts now, less commands that span turns or only advise."""

    @abstractmethod
    def apply(self, command: str) -> list[Event]:
        """Carry out a command, or raise Refused and change nothing."""

    @abstractmethod
    def frame(self) -> Frame:
        """All that the player may know."""

    @abstractmethod
    def ask(self, question: str) -> Answer:
        """Answer a question such as `look 3 4`, or raise Refused. It never changes the game."""

    @abstractmethod
    def summary(self) -> Summary: ...

    @abstractmethod
    def snapshot(self) -> bytes:
        """The whole state as JSON, dice included, for the catalogue entry's `restore`."""

    def expand(self, command: str) -> Steps:
        """Yield the ordinary commands that make up `command`; return why they stopped.

        The caller applies each before asking for the next. A command that would not start is
        Refused before the first.
        """
        yield command
        return None

    # The rest helps a person at the keys. Like a frame, it draws only on what the player knows.

    def command_for(self, intent: str) -> str:
        """The command that a key's shortcut stands for now. Any other intent is a command."""
        return intent

    def warning_before(self, command: str) -> str | None:
        """A question to ask first, if the command is likely to be a slip. It may be Refused."""
        return None

    def takes_back(self, command: str) -> bool:
        """Whether a command would make this an `aided` game."""
        return False

    def reason_to_stop(self, before: Frame, now: Frame, command: str) -> str | None:
        """Why a held key should not repeat the command that led from `before` to `now`."""
        return None

    def advice(self) -> str | None:
        """A line on something that the player seems to have missed, written like a Tip's."""
        return None
