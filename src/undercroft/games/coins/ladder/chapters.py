"""The ladder's chapters. scripts/coin_boards/ideas.py has each idea as a test of a board."""

from undercroft.engine.ladder import BOARD_PREFIX, Chapter, LadderBoard
from undercroft.games.coins.ladder.boards import BOARDS

_LESSONS = {
    "detour": (
        "The detour",
        "A wall in a narrow place sends the monster round, and makes it late for every coin.",
    ),
    "heat": (
        "The dead heat",
        "You step first, so a coin is yours even when your number only equals the monster's.",
    ),
    "turning": (
        "Turning the monster",
        "Wall it off from its nearest coin, and it starts for another and takes a new route.",
    ),
    "sacrifice": (
        "Giving up a coin",
        "Your nearest coin is bait. Slow the monster, and spend your steps on the others.",
    ),
    "tiebreak": (
        "The tie-break",
        "Of two coins equally near, it takes the topmost, then the leftmost. Make it a tie.",
    ),
    "pair": (
        "Two walls together",
        "It goes round one wall for free. Block the way that it takes then, too.",
    ),
    "ambush": (
        "The ambush",
        "Take one of its coins and it leaves the route shown. Wall the way it will go then.",
    ),
    "single": (
        "A single answer",
        "Only one set of three walls wins. Every wall has work to do.",
    ),
}


def _chapter(key: str, title: str, idea: str) -> Chapter:
    drawn = zip(*(line.split() for line in BOARDS[key].strip().splitlines()), strict=True)
    boards = (
        LadderBoard(f"{BOARD_PREFIX}{key}-{n}", f"{title} {n}", "\n".join(rows), int(figures[0]))
        for n, (*rows, figures) in enumerate(drawn, 1)
    )
    return Chapter(title, idea, tuple(boards))


CHAPTERS = tuple(_chapter(key, *lesson) for key, lesson in _LESSONS.items())
