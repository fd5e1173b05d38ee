"""Each game's leaderboard file: every finished run, in the order of finishing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from undercroft.engine.bounds import Amount, Count
from undercroft.engine.text import printable
from undercroft.storage import files
from undercroft.storage.formats import FORMAT, MEGABYTE, Day, RunId, decode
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

    def __post_init__(self) -> None:
        self.name, self.cause, self.seed = map(printable, (self.name, self.cause, self.seed))
        self.difficulty = self.difficulty and printable(self.difficulty)


class _Leaderboard(Struct):
    format: int
    scores: list[Score]


def read_scores(store: Store, game: str) -> list[Score]:
    path = store.scores_path(game)
    data = files.read(path, MAX_LEADERBOARD)
    return [] if data is None else scores_in(path, data)


def scores_in(path: Path, data: bytes) -> list[Score]:
    return decode(path, data, _Leaderboard, MAX_LEADERBOARD).scores


@contextmanager
def editing_scores(store: Store, game: str) -> Iterator[list[Any]]:
    """The caller holds the game's lock, and has seen that the file can be read."""
    path = store.scores_path(game)
    data = files.read(path, MAX_LEADERBOARD)
    # Not read as Scores, which would lose the fields that a later release has added.
    board: dict[str, Any] = {"format": FORMAT, "scores": []}
    if data:
        board = decode(path, data, dict[str, Any], MAX_LEADERBOARD)
    yield board["scores"]
    files.replace(path, msgspec.json.encode(board))
    files.sync_folder(path.parent)
