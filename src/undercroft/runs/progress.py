"""A player's stars and puzzle rating, worked out from the scores. Nothing else is stored."""

from collections.abc import Iterable

from msgspec import Struct

from undercroft.engine.entry import Entry
from undercroft.engine.ladder import Ladder, LadderBoard, puzzle_rating
from undercroft.runs.reasons import HELP_FROM_OUTSIDE, Reason
from undercroft.storage.scores import Score, origin

MAX_STARS = 3
FIRST_RATING = 1000
# The most that one puzzle can move a rating. It starts high, to find the player's level soon.
_FIRST_STAKE, _LAST_STAKE, _STAKE_STEP = 200, 40, 10
# New puzzles to try before a failed one comes back. Each further failure doubles them.
_FIRST_WAIT = 4
_NOT_RATED = {Reason.PRACTICE, Reason.PRACTISED, Reason.RETRIED_PUZZLE}


class Try(Struct, frozen=True):
    """The first try at a puzzle, and the player's rating before and after it."""

    run_id: str
    solved: bool
    before: int
    after: int


class Progress(Struct):
    """The best stars on each board and the first try at each puzzle, by their names."""

    stars: dict[str, int]
    tries: dict[str, Try] = {}
    rating: int = FIRST_RATING
    # Puzzles that were met in practice first, and so are never rated.
    practised: set[str] = set()
    # For each puzzle whose latest run failed: how many have, and the `tries` at which it is due.
    failed: dict[str, tuple[int, int]] = {}

    @property
    def solved(self) -> int:
        return sum(each.solved for each in self.tries.values())


def progress_of(ladder: Ladder, scores: Iterable[Score]) -> Progress:
    boards = ladder.boards
    progress = Progress(dict.fromkeys(boards, 0))
    for score in sorted(filter(on_chosen_board, scores), key=_order_of_tries):
        name = score.seed
        if name in boards:
            earned = stars_for(ladder, boards[name], score)
            progress.stars[name] = max(progress.stars[name], earned)
        elif (rating := puzzle_rating(name)) is not None:
            _count_puzzle(progress, score, rating, _is_solved(ladder, score))
    return progress


def _is_solved(ladder: Ladder, score: Score) -> bool:
    helped = score.aided or bool(HELP_FROM_OUTSIDE.intersection(score.reasons))
    return score.outcome == "won" and score.score >= ladder.passing_score and not helped


def _count_puzzle(progress: Progress, score: Score, rating: int, solved: bool) -> None:
    name, tries = score.seed, progress.tries
    if name in tries:
        failures, due = progress.failed.get(name, (0, None))
        # A retry straight after the answer was seen shows nothing.
        if due is None or due > len(tries):
            return
        del progress.failed[name]
    elif _NOT_RATED.intersection(score.reasons) and Reason.PUZZLE not in score.reasons:
        progress.practised.add(name)
        return
    else:
        failures, before = 0, progress.rating
        progress.rating += _rating_change(before, rating, solved, len(tries))
        tries[name] = Try(score.id, solved, before, progress.rating)
    if not solved:
        progress.failed[name] = failures + 1, len(tries) + _FIRST_WAIT * 2**failures


def _order_of_tries(score: Score) -> tuple[str, bool, float]:
    """An id begins with the time of starting, so this order survives a merge of leaderboards."""
    return origin(score.id), score.outcome == "abandoned", score.finished_at


def rating_lost(entry: Entry, scores: list[Score], loss: Score) -> str | None:
    """Such as "from 1000 to 900", if that loss, which is not among the scores, is a rated try."""
    if entry.ladder and puzzle_rating(loss.seed) is not None:
        first = progress_of(entry.ladder(), [*scores, loss]).tries.get(loss.seed)
        if first and first.run_id == loss.id:
            return f"from {first.before} to {first.after}"
    return None


def on_chosen_board(score: Score) -> bool:
    """A name that is given with a difficulty is only a seed, and deals another board."""
    return score.difficulty is None


def stars_for(ladder: Ladder, board: LadderBoard, score: Score) -> int:
    won = score.outcome == "won"
    return min(ladder.stars(board, score.score), MAX_STARS - score.aided) if won else 0


def _rating_change(player: int, puzzle: int, solved: bool, earlier_tries: int) -> int:
    """Elo's rule. Stored scores are counted anew each time, so these numbers must never change."""
    expected: float = 1 / (1 + 10 ** ((puzzle - player) / 400))
    stake = max(_LAST_STAKE, _FIRST_STAKE - _STAKE_STEP * earlier_tries)
    return round(stake * (solved - expected))
