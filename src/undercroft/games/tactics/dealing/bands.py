"""The bank's rooms by their numbers, and in six bands of rating."""

from bisect import bisect
from functools import cache
from typing import NamedTuple

# The ratings at which the bands after the first begin.
BOUNDS = (980, 1075, 1160, 1255, 1375)


class Banked(NamedTuple):
    rating: int
    theme: str
    text: str


@cache
def bank() -> dict[int, Banked]:
    from undercroft.games.tactics.dealing.bank import BANK  # a menu needs none of it

    rows = (line.replace("/", "\n").split("|") for line in BANK.strip().splitlines())
    return {n: Banked(int(rating), theme, text) for n, (rating, theme, text) in enumerate(rows, 1)}


@cache
def band(level: int) -> list[Banked]:
    return [room for room in bank().values() if bisect(BOUNDS, room.rating) == level]
