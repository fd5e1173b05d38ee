"""The ladder, loaded when it is first asked for, and the lesson that goes with a board of it."""

from functools import cache

from undercroft.engine.ladder import BOARD_PREFIX, Ladder, LadderWords, puzzle_rating
from undercroft.engine.setup import Setup

_PUZZLE_IDEA = "Only a first try is rated, and a hint or an undone step makes it a loss."
_WORDS = LadderWords(
    board="board",
    stars="One star for a win, two for par, three for par with no hint or undo.",
    next_star=(
        "Win for the first star.",
        "Reach par, {par}, for the second star.",
        "Do it with no hint or undone step for the third star.",
        "Par with no help.",
    ),
    rating="Only a first try counts. A hint, an undone step or giving up is a loss.",
    helped="A win with help counts as a loss.",
)


@cache
def load_ladder() -> Ladder:
    from undercroft.games.coins.ladder.chapters import CHAPTERS
    from undercroft.games.coins.ladder.puzzles import puzzle_named, puzzle_near

    return Ladder(
        chapters=CHAPTERS,
        puzzle_near=puzzle_near,
        puzzle_named=puzzle_named,
        words=_WORDS,
        stars=lambda board, coins: 3 if coins >= board.par else 1,
    )


def lesson_of(setup: Setup) -> dict[str, str]:
    """For the status: the `title` and `idea` of a ladder board or a rated puzzle."""
    if setup.board and (rating := puzzle_rating(setup.seed)) is not None:
        return {"title": f"Puzzle rated {rating}", "idea": _PUZZLE_IDEA}
    for chapter in load_ladder().chapters if setup.seed.startswith(BOARD_PREFIX) else ():
        for board in chapter.boards:
            if (board.name, board.board) == (setup.seed, setup.board):
                return {"title": board.title, "idea": chapter.idea}
    return {}
