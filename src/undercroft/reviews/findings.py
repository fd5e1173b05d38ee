"""What a review finds, and how far it has got."""

from msgspec import Struct

from undercroft.engine.frame import Frame
from undercroft.engine.grid import Point


class Puzzle(Struct, frozen=True):
    """A board of some game, on which a moment can be solved."""

    game: str
    board: str


class Moment(Struct):
    """A position to learn from, after `step` recorded steps, and two lines of commands from it.

    In a list of moments, `note` stands beside the title. It puts the `figures` into words.
    """

    title: str
    text: str
    step: int
    played: list[str]
    better: list[str] = []
    note: str = ""
    figures: dict[str, int] = {}
    puzzle: Puzzle | None = None


class Findings(Struct):
    """The `summary` is of the whole run. The `lesson`, if there is one, is the first moment."""

    summary: str = ""
    moments: list[Moment] = []
    lesson: Moment | None = None

    def add_lesson(self, moment: Moment) -> None:
        self.lesson = moment
        self.moments.insert(0, moment)


class Move(Struct, frozen=True):
    """A command in a player's words, the tile that it is aimed at, and the frame after it."""

    words: str
    tile: Point
    frame: Frame


class Lines(Struct, frozen=True):
    """A moment as it is shown."""

    start: Frame
    played: list[Move]
    better: list[Move]
