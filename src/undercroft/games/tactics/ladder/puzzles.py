"""Serving a rated puzzle: from the bank while it has one near enough, and then newly dealt."""

from collections.abc import Set
from functools import lru_cache

from undercroft.engine.dice import Dice
from undercroft.engine.ladder import RatedPuzzle, puzzle_name
from undercroft.games.tactics.dealing.bands import bank
from undercroft.games.tactics.dealing.dealer import deal
from undercroft.games.tactics.files.writing import written

NEAR = 300
# Dealt puzzles are numbered from here, past the bank.
FIRST_DEALT = 100_000


def puzzle_near(rating: int, tried: Set[str]) -> RatedPuzzle:
    ratings = {number: room.rating for number, room in bank().items()}
    wanted = max(min(ratings.values()), min(rating, max(ratings.values())))
    left = [number for number, its in ratings.items() if puzzle_name(number, its) not in tried]
    nearest = [_banked(min(left, key=lambda n: abs(ratings[n] - wanted)))] if left else []
    if not nearest or abs(nearest[0].rating - wanted) > NEAR:
        nearest.append(_dealt(FIRST_DEALT + len(tried)))
    return min(nearest, key=lambda puzzle: abs(puzzle.rating - wanted))


def puzzle_named(name: str) -> RatedPuzzle | None:
    """Only the bank's, since a later release may deal others."""
    named = (n for n, room in bank().items() if puzzle_name(n, room.rating) == name)
    return next(map(_banked, named), None)


def _banked(number: int) -> RatedPuzzle:
    return RatedPuzzle(number, bank()[number].rating, bank()[number].text)


@lru_cache(maxsize=1)
def _dealt(number: int) -> RatedPuzzle:
    found = next(deal(Dice.seeded("puzzle", number)))
    return RatedPuzzle(number, found.rating, written(found.room))
