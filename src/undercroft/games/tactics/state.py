"""A run of rooms as it stands. Saves store `Progress`, so its field names are fixed."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from undercroft.engine.bounds import Count, Name, Positive
from undercroft.engine.events import Event
from undercroft.engine.frame import Outcome
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.rooms.room import MOST_TURNS, Room

Phase = Literal["fight", "failed", "solved", "over"]
Sentences = Annotated[str, Meta(pattern=r"\A[ -~]{0,2000}\Z")]

FIRST_TRY, EARLY_TRY, LATE_TRY, REVEALED = 3, 2, 1, 0  # points
LAST_EARLY_TRY = 3


class Progress(Struct):
    """`points` has a number for each finished room. `tries` and `moves` are of the present one."""

    room: Count = 0
    points: list[Annotated[int, Meta(ge=REVEALED, le=FIRST_TRY)]] = []
    tries: Positive = 1
    moves: Annotated[list[Name], Meta(max_length=MOST_TURNS)] = []
    retries: Count = 0  # in the whole run
    turn: Count = 0
    messages: list[Sentences] = []
    events: list[Event] = []


class State:
    """The `fight` is where the try's moves have led, and `failure` says why it has ended."""

    def __init__(self, rooms: tuple[Room, ...], progress: Progress) -> None:
        self.rooms, self.progress = rooms, progress
        self.fight: Fight = self.room.fight
        self.failure: str | None = None

    @property
    def room(self) -> Room:
        return self.rooms[self.progress.room]

    @property
    def turns_left(self) -> int:
        return self.room.turns - len(self.progress.moves)

    @property
    def phase(self) -> Phase:
        finished = len(self.progress.points)
        if finished > self.progress.room:
            return "over" if finished == len(self.rooms) else "solved"
        return "failed" if self.failure else "fight"

    @property
    def outcome(self) -> Outcome | None:
        if self.phase != "over":
            return None
        return "lost" if REVEALED in self.progress.points else "won"

    def legal(self) -> list[str]:
        if (phase := self.phase) in ("solved", "over"):
            return ["next"] * (phase == "solved")
        moves = turn.legal(self.fight) if phase == "fight" else []
        return [*moves, *["retry"] * bool(self.progress.moves), "reveal"]


def points_for(tries: int) -> int:
    return FIRST_TRY if tries == 1 else EARLY_TRY if tries <= LAST_EARLY_TRY else LATE_TRY
