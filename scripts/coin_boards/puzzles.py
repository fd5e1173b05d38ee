"""Finds the rated puzzles, and prints games/coins/ladder/bank.py."""

import sys
from collections import Counter
from collections.abc import Iterator

from undercroft.engine.dice import Dice
from undercroft.games.coins.board import COINS_TO_WIN, Board
from undercroft.games.coins.dealing import random_board
from undercroft.games.coins.difficulty import greedy_play_wins
from undercroft.games.coins.ladder.rating import HIGHEST_SURE, rating_of
from undercroft.games.coins.tiles import ALL_TILES, points_of
from undercroft.games.coins.wall_solver import best_plan, walls_needed

BOARDS_DEALT = 50_000
BAND, BOARDS_IN_A_BAND = 100, 120
# A class of boards is rated no further once so many in a row have found their band full.
PATIENCE = 25


def rated_boards() -> Iterator[tuple[int, Board]]:
    dice = Dice.seeded("puzzles")
    bands: Counter[int] = Counter()
    misses: Counter[int] = Counter()
    for dealt in range(BOARDS_DEALT):
        board = random_board(dice)
        needed = None if greedy_play_wins(board) else walls_needed(board)
        if needed is None or misses[needed] >= PATIENCE:
            continue
        rating = rating_of(board)
        if bands[rating // BAND] >= BOARDS_IN_A_BAND:
            misses[needed] += 1
        elif rating <= HIGHEST_SURE and _can_be_won(board):
            misses[needed] = 0
            bands[rating // BAND] += 1
            print(dealt, line_for(rating, board), file=sys.stderr)
            yield rating, board


def _can_be_won(board: Board) -> bool:
    """The walls that fill a win up to three could spoil it."""
    return best_plan(board, ceiling=COINS_TO_WIN).line.score >= COINS_TO_WIN


def line_for(rating: int, board: Board) -> str:
    parts = (points_of(tiles) for tiles in (board.coins, ALL_TILES ^ board.floor))
    return " ".join([str(rating), *("".join(f"{x}{y}" for x, y in part) for part in parts)])


def main() -> None:
    print(
        '"""The rated puzzles: a rating, then the column and row of each coin, and of each wall.\n'
    )
    print("Printed by `scripts/find-boards puzzles`. Puzzles are numbered by line: add at the end.")
    print('"""\n\nBANK = """')
    for rating, board in rated_boards():
        print(line_for(rating, board), flush=True)
    print('"""')
