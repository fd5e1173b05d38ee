"""Serving a rated puzzle: from the bank while it has one near enough, and then newly dealt."""

from collections.abc import Set
from functools import cache

from undercroft.engine.ladder import RatedPuzzle, puzzle_name
from undercroft.games.coins.board import Board
from undercroft.games.coins.dealing import deal
from undercroft.games.coins.ladder.bank import BANK
from undercroft.games.coins.ladder.rating import rating_of
from undercroft.games.coins.tiles import ALL_TILES, Tiles, tiles_at

NEAR = 150
# Dealt puzzles are numbered from here, which leaves the bank room to grow.
FIRST_DEALT = 100_000
_USUAL_RATINGS = {"easy": 1100, "normal": 1350, "hard": 1750, "expert": 2200}


def puzzle_near(rating: int, tried: Set[str]) -> RatedPuzzle:
    ratings = {number: line[0] for number, line in bank().items()}
    wanted = max(min(ratings.values()), min(rating, max(ratings.values())))
    gaps = {n: abs(its - wanted) for n, its in ratings.items() if puzzle_name(n, its) not in tried}
    number = min(gaps, key=gaps.__getitem__, default=None)
    if number is None or gaps[number] > NEAR:
        return _dealt(FIRST_DEALT + len(tried), rating)
    return banked(number)


@cache
def bank() -> dict[int, tuple[int, str, str]]:
    """The rating, coins and walls of each puzzle, by its number."""
    lines = enumerate(map(str.split, BANK.strip().splitlines()), 1)
    return {number: (int(rating), coins, walls) for number, (rating, coins, walls) in lines}


def banked(number: int) -> RatedPuzzle:
    rating, coins, walls = bank()[number]
    board = Board(ALL_TILES ^ _tiles(walls), _tiles(coins))
    return RatedPuzzle(number, rating, "\n".join(board.rows()))


def _tiles(digits: str) -> Tiles:
    return tiles_at(zip(map(int, digits[::2]), map(int, digits[1::2]), strict=True))


def _dealt(number: int, rating: int) -> RatedPuzzle:
    difficulty = min(_USUAL_RATINGS, key=lambda name: abs(_USUAL_RATINGS[name] - rating))
    board = deal(f"puzzle {number}", difficulty).board
    return RatedPuzzle(number, rating_of(board), "\n".join(board.rows()))
