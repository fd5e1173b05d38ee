"""The ladder as front ends show it: how far the player is, what a run earned, and what is next."""

from msgspec import Struct
from msgspec.structs import replace

from undercroft.engine.entry import Entry
from undercroft.engine.ladder import Ladder, LadderBoard, RatedPuzzle, is_ladder_name, puzzle_rating
from undercroft.runs.feats import new_feats
from undercroft.runs.progress import MAX_STARS, Progress, on_chosen_board, progress_of, stars_for
from undercroft.runs.start_options import StartOptions, today
from undercroft.storage.scores import Score


class LadderResult(Struct, frozen=True):
    """What a finished run earned. `text` says it in words; a puzzle has no `stars`."""

    title: str
    text: str
    stars: int | None
    next: StartOptions
    next_label: str


class Climb:
    """One player's way up a game's ladder."""

    def __init__(self, entry: Entry, scores: list[Score]) -> None:
        if entry.ladder is None:
            raise ValueError(f"{entry.title} has no ladder.")
        self.ladder: Ladder = entry.ladder()
        self.progress: Progress = progress_of(self.ladder, scores)
        self._is_new = self.ladder.has_lessons and all(map(on_chosen_board, scores))

    @property
    def summary(self) -> str:
        stars = self.progress.stars
        rating = f", puzzle rating {self.progress.rating}" if self.progress.tries else ""
        return f"{sum(stars.values())} of {MAX_STARS * len(stars)} stars{rating}"

    @property
    def lesson(self) -> LadderBoard | None:
        """Where a newcomer should go on: someone who has played no dealt run."""
        lessons = self.ladder.chapters[0].boards if self._is_new else ()
        return next((board for board in lessons if not self.progress.stars[board.name]), None)

    def next_board(self) -> LadderBoard:
        """The first that is not won, or else the first with a star to gain."""
        stars = self.progress.stars
        return self.ladder.boards[min(stars, key=lambda n: (stars[n] > 0, stars[n] == MAX_STARS))]

    def next_puzzle(self) -> RatedPuzzle:
        """The same one until it has been tried, so that a hard one cannot be skipped."""
        progress = self.progress
        for name, (_, due) in progress.failed.items() if self.ladder.serves_failed_again else ():
            if due <= len(progress.tries) and (again := self.ladder.puzzle_named(name)):
                return again
        return self.ladder.puzzle_near(progress.rating, progress.practised | progress.tries.keys())

    def result(self, score: Score) -> LadderResult | None:
        boards = list(self.ladder.boards.values())
        for board, following in zip(boards, [*boards[1:], None], strict=True):
            if board.name == score.seed:
                return self._board_result(board, score, following)
        return self._puzzle_result(score) if puzzle_rating(score.seed) is not None else None

    def _board_result(
        self, board: LadderBoard, score: Score, following: LadderBoard | None
    ) -> LadderResult:
        ladder = self.ladder
        stars, best = stars_for(ladder, board, score), self.progress.stars[board.name]
        advice = ladder.words.next_star[stars].format(par=board.par)
        text = (
            f"{stars} of {MAX_STARS} stars. {f'Your best is {best}.' if best > stars else advice}"
        )
        if self._is_new and board == ladder.chapters[0].boards[-1]:
            return LadderResult(board.title, text, stars, StartOptions(day=today()), "Today's run")
        label = f"Next {ladder.words.board}" if following else "Rated puzzle"
        options = options_for(following or self.next_puzzle())
        return LadderResult(board.title, text, stars, options, label)

    def _puzzle_result(self, score: Score) -> LadderResult:
        first = self.progress.tries.get(score.seed)
        if first and first.run_id == score.id:
            text = f"Your rating is {first.after} ({first.after - first.before:+})."
            if score.outcome == "won" and not first.solved:
                text += f" {self.ladder.words.helped}"
        else:
            text = f"Only the first try counts. Your rating stays {self.progress.rating}."
        title = f"Puzzle rated {puzzle_rating(score.seed)}"
        return LadderResult(title, text, None, options_for(self.next_puzzle()), "Next puzzle")


def options_for(chosen: LadderBoard | RatedPuzzle) -> StartOptions:
    return StartOptions(seed=chosen.name, board=chosen.board)


def ladder_summary(entry: Entry, scores: list[Score]) -> str | None:
    """One line on the player's progress; None for a game with no ladder."""
    return Climb(entry, scores).summary if entry.ladder else None


def ladder_result(entry: Entry, scores: list[Score], score: Score) -> LadderResult | None:
    """None for an ordinary run. `scores` need not hold this one, which may be unsaved."""
    if not (entry.ladder and is_ladder_name(score.seed) and on_chosen_board(score)):
        return None
    result = Climb(entry, [*scores, score]).result(score)
    if result and (news := new_feats(scores, score)):
        return replace(result, text=f"{result.text} {news}.")
    return result
