"""The bank's rooms by their numbers, and in six bands of rating."""

from bisect import bisect
from functools import cache

# The ratings at which the bands after the first begin.
BOUNDS = (900, 960, 1050, 1200, 1400)


@cache
def _bank() -> list[list[str]]:
    from undercroft.games.tactics.dealing.bank import BANK  # a menu needs none of it

    return [line.split(" ", 1) for line in BANK.strip().splitlines()]


@cache
def ratings() -> dict[int, int]:
    """By number."""
    return {number: int(rating) for number, (rating, _) in enumerate(_bank(), 1)}


def banked(number: int) -> str:
    return _bank()[number - 1][1].replace("/", "\n")


@cache
def band(level: int) -> list[int]:
    return [number for number, rating in ratings().items() if bisect(BOUNDS, rating) == level]
