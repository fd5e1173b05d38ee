"""Each game's leaderboard file: every finished run, in the order of finishing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from undercroft.engine.bounds import Amount, Count
from undercroft.engine.setup import Setup, Value, spelled
from undercroft.engine.text import is_printable, printable
from undercroft.storage import files
from undercroft.storage.formats import FORMAT, MEGABYTE, Day, RunId, Time, decode
from undercroft.storage.recordings import Result
from undercroft.storage.store import Store

MAX_LEADERBOARD = 256 * MEGABYTE


class Score(Struct, gc=False):
    id: RunId
    name: str
    date: Day
    score: Count
    outcome: Result
    cause: str
    turns: Count
    seed: str
    difficulty: str | None
    ranked: bool
    figures: dict[str, Amount]
    aided: bool = False  # by a hint, an undo, or starting part of the way through
    begun: Day | None = None  # the day of its first command
    ended: Time = 0
    rules: Count = 1
    options: dict[str, Value] = {}
    reasons: tuple[str, ...] = ()  # why it is unranked
    feats: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        words = self.name, self.cause, self.seed, self.difficulty or "", *self.feats
        if not is_printable("".join(words)):  # one check, since there may be thousands of scores
            self.name, self.cause, self.seed = map(printable, (self.name, self.cause, self.seed))
            self.difficulty = self.difficulty and printable(self.difficulty)
            self.feats = tuple(map(printable, self.feats))
        for name, value in self.options.items():
            if not is_printable(name + spelled(value)):
                raise ValueError("a score's options hold control characters")

    @property
    def setup(self) -> Setup:
        """Less its board, which only the recording holds."""
        return Setup(self.seed, self.difficulty, None, self.rules, self.options)

    @property
    def finished_at(self) -> float:
        """Where `ended` was not stored, its day and the time in its id come nearest."""
        if self.ended:
            return self.ended
        times = [0.0]
        for text in (f"{self.date}T00", "T".join(self.id.split("-")[1:3])):
            with suppress(ValueError):
                times.append(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp())
        return max(times)


def origin(run_id: str) -> str:
    """The id that a run had before its copies parted."""
    return run_id.partition("-copy")[0]


class _Leaderboard(Struct):
    format: int
    scores: list[Score]


def read_scores(store: Store, game: str) -> list[Score]:
    path = store.scores_path(game)
    data = files.read(path, MAX_LEADERBOARD)
    return [] if data is None else scores_in(path, data)


def scores_in(path: Path, data: bytes) -> list[Score]:
    return decode(path, data, _Leaderboard, MAX_LEADERBOARD).scores


def read_rows(store: Store, game: str) -> list[dict[str, Any]]:
    """The scores as they are stored. The caller has seen that the file can be read."""
    rows: list[dict[str, Any]] = _as_stored(store.scores_path(game))["scores"]
    return rows


def _as_stored(path: Path) -> dict[str, Any]:
    """Not read as Scores, which would lose the fields that a later release has added."""
    data = files.read(path, MAX_LEADERBOARD)
    empty = {"format": FORMAT, "scores": []}
    return decode(path, data, dict[str, Any], MAX_LEADERBOARD) if data else empty


@contextmanager
def editing_scores(store: Store, game: str) -> Iterator[list[Any]]:
    """The caller holds the game's lock, and has seen that the file can be read."""
    path = store.scores_path(game)
    board = _as_stored(path)
    yield board["scores"]
    files.replace(path, msgspec.json.encode(board))
    files.sync_folder(path.parent)
