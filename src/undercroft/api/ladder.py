"""What the page may ask about a game's ladder and rated puzzles."""

from functools import partial

from msgspec import Struct

from undercroft.api.game_session import GameSession
from undercroft.api.requests import Endpoint, RunRequest
from undercroft.engine.ladder import Chapter, LadderBoard, LadderWords
from undercroft.runs.ladder import Climb, LadderResult, ladder_result, ladder_summary
from undercroft.runs.slots import PRACTICE
from undercroft.storage.errors import StorageError
from undercroft.storage.scores import Score


class NextPuzzle(Struct):
    """It comes `again` if it was failed before, and is then unrated."""

    name: str
    board: str
    rating: int
    again: bool


class WholeLadder(Struct):
    """`playing` gives the slot of each board or puzzle that is in progress, by its name."""

    chapters: tuple[Chapter, ...]
    stars: dict[str, int]
    next: LadderBoard
    puzzle: NextPuzzle
    rating: int
    tried: int
    solved: int
    playing: dict[str, str]
    words: LadderWords
    notices: list[str]


def endpoints(session: GameSession) -> dict[str, Endpoint]:
    return {
        "ladder": Endpoint(partial(whole_ladder, session)),
        "ladder-summary": Endpoint(partial(summary, session)),
        "ladder-result": Endpoint(partial(result, session), RunRequest),
    }


def whole_ladder(session: GameSession) -> WholeLadder:
    climb = Climb(session.entry, session.manager.leaderboard(session.entry))
    progress, puzzle = climb.progress, climb.next_puzzle()
    runs = [run for run in session.in_progress() if run.begun and run.slot != PRACTICE]
    return WholeLadder(
        chapters=climb.ladder.chapters,
        stars=progress.stars,
        next=climb.next_board(),
        puzzle=NextPuzzle(puzzle.name, puzzle.board, puzzle.rating, puzzle.name in progress.tries),
        rating=progress.rating,
        tried=len(progress.tries),
        solved=progress.solved,
        playing={run.setup.seed: run.slot for run in runs if run.setup.board},
        words=climb.ladder.words,
        notices=session.manager.take_notices(),
    )


def summary(session: GameSession) -> str | None:
    return ladder_summary(session.entry, _scores(session))


def result(session: GameSession, which: RunRequest) -> LadderResult | None:
    score = session.find(which).score
    return ladder_result(session.entry, _scores(session), score) if score else None


def _scores(session: GameSession) -> list[Score]:
    try:
        return session.manager.leaderboard(session.entry) if session.entry.ladder else []
    except StorageError:  # the card or end screen that this is part of reports it
        return []
