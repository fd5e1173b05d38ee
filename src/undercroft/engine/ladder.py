"""What a game with a ladder offers: boards in chapters, and rated puzzles.

Each is played as a chosen board, with its name for the seed. Progress is read from the seeds of
stored scores, so a name must mean the same in every later release.
"""

import re
from collections.abc import Callable, Set

from msgspec import Struct

BOARD_PREFIX = "ladder-"


class LadderBoard(Struct, frozen=True):
    """`par` is the best score that there is."""

    name: str
    title: str
    board: str
    par: int


class Chapter(Struct, frozen=True):
    title: str
    idea: str
    boards: tuple[LadderBoard, ...]


class RatedPuzzle(Struct, frozen=True):
    number: int
    rating: int
    board: str

    @property
    def name(self) -> str:
        return puzzle_name(self.number, self.rating)


class LadderWords(Struct, frozen=True, kw_only=True):
    """`next_star` follows a result of 0, 1, 2 or 3 stars, and may name the `{par}`."""

    board: str  # what the game calls one
    stars: str
    next_star: tuple[str, str, str, str]
    rating: str
    helped: str  # after a win that does not raise the rating


class Ladder(Struct, frozen=True, kw_only=True):
    chapters: tuple[Chapter, ...]
    # A puzzle near a rating, whose name is not among those given.
    puzzle_near: Callable[[int, Set[str]], RatedPuzzle]
    puzzle_named: Callable[[str], RatedPuzzle | None]
    words: LadderWords
    # For a win with some score on a board. Help then costs the third.
    stars: Callable[[LadderBoard, int], int]
    # The least score with which a won puzzle counts as solved.
    passing_score: int = 0
    serves_failed_again: bool = False
    # Whether the first chapter is where a newcomer should begin.
    has_lessons: bool = False

    @property
    def boards(self) -> dict[str, LadderBoard]:
        """By name, in the order of climbing."""
        return {board.name: board for chapter in self.chapters for board in chapter.boards}


def puzzle_name(number: int, rating: int) -> str:
    """It holds the rating, so a stored score counts alike whatever puzzles a release has."""
    return f"puzzle-{number}-rated-{rating}"


def is_ladder_name(seed: str) -> bool:
    """Whether it is worth loading a ladder to look for this name."""
    return seed.startswith(BOARD_PREFIX) or puzzle_rating(seed) is not None


def puzzle_rating(name: str) -> int | None:
    """None for a seed that names no puzzle."""
    found = re.fullmatch(r"puzzle-[0-9]+-rated-([0-9]{1,4})", name)
    return int(found[1]) if found else None
