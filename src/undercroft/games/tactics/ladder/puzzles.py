"""Serving a rated puzzle: from the bank while it has one near enough, and then newly dealt."""

from collections.abc import Set

from undercroft.engine.ladder import RatedPuzzle, puzzle_name
from undercroft.games.tactics.dealing.bands import banked, ratings

NEAR = 150


def puzzle_near(rating: int, tried: Set[str]) -> RatedPuzzle:
    left = {n: its for n, its in ratings().items() if puzzle_name(n, its) not in tried}
    return _banked(min(left, key=lambda number: abs(left[number] - rating)))


def puzzle_named(name: str) -> RatedPuzzle | None:
    """Only the bank's, since a later release may deal others."""
    return next((_banked(n) for n, its in ratings().items() if puzzle_name(n, its) == name), None)


def _banked(number: int) -> RatedPuzzle:
    return RatedPuzzle(number, ratings()[number], banked(number))
