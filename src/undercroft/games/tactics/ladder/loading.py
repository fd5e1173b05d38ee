"""The ladder, loaded when it is first asked for, and the lesson that goes with a room of it."""

from functools import cache
from typing import NamedTuple

from undercroft.engine.frame import Status
from undercroft.engine.ladder import BOARD_PREFIX, Ladder, LadderWords, puzzle_rating
from undercroft.engine.setup import Setup
from undercroft.games.tactics.state import FIRST_TRY

_WORDS = LadderWords(
    board="room",
    stars="Three stars at the first try, two by the third or with a hint, and one later.",
    next_star=(
        "Solve it for the first star.",
        "Solve it within three tries for the second star.",
        "Solve it at the first try, with no hint, for the third star.",
        "First try, with no help.",
    ),
    rating="A retry, a hint or giving up is a loss. Those come back later, unrated.",
    helped="A retry or a hint counts as a loss, so this one will come back.",
)


@cache
def load_ladder() -> Ladder:
    from undercroft.games.tactics.ladder.chapters import CHAPTERS
    from undercroft.games.tactics.ladder.puzzles import puzzle_named, puzzle_near

    return Ladder(
        chapters=CHAPTERS,
        puzzle_near=puzzle_near,
        puzzle_named=puzzle_named,
        words=_WORDS,
        stars=lambda room, points: points,
        passing_score=FIRST_TRY,
        serves_failed_again=True,
        has_lessons=True,
    )


class Lesson(NamedTuple):
    """`status` has the `title` of a room that is played by itself, and on the ladder its `idea`."""

    status: Status
    themes: tuple[str, ...] = ()


def lesson_of(setup: Setup) -> Lesson:
    if setup.board and (rating := puzzle_rating(setup.seed)) is not None:
        return Lesson({"title": f"Puzzle rated {rating}"})
    if setup.board and setup.seed.startswith(BOARD_PREFIX):
        from undercroft.games.tactics.ladder.chapters import LINES

        if (room := load_ladder().boards.get(setup.seed)) and room.board == setup.board:
            idea, themes = LINES[room.name]
            return Lesson({"title": room.title, "idea": idea}, themes)
    return Lesson({"title": "A chosen room"} if setup.board else {})
