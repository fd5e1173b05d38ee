"""Finds the ladder's boards, and prints games/coins/ladder/boards.py."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from scripts.coin_boards.ideas import IDEAS, answers_of, shows
from undercroft.engine.dice import Dice
from undercroft.games.coins.board import COINS, COINS_TO_WIN, PLAYER_START, STARTS, Board
from undercroft.games.coins.dealing import random_board
from undercroft.games.coins.ladder.rating import rating_of
from undercroft.games.coins.race import opening
from undercroft.games.coins.race_solver import Search
from undercroft.games.coins.tiles import ALL_TILES, TILE_AT, beside, each, reach
from undercroft.games.coins.wall_solver import best_plan

SMALL, LARGE = 3, 5  # boards of each size in a chapter
CANDIDATES = 3  # found for each one that is kept
_NEAR_A_START = STARTS | beside(STARTS) | beside(beside(STARTS) & ALL_TILES)


class Found(NamedTuple):
    rating: int
    par: int
    rows: list[str]


Suits = Callable[[str, Found], bool]


def small_board(dice: Dice) -> Board:
    """A hall from corner to corner, with a few pillars."""
    above, below = dice.between(2, 3), dice.between(2, 3)
    hall = sum(tile for (x, y), tile in TILE_AT.items() if -below <= x - y <= above)
    while True:
        places = list(each(hall ^ STARTS))
        floor = hall - sum(places.pop(dice.below(len(places))) for _ in range(above + below))
        if reach(floor, PLAYER_START) == floor:
            break
    coins, allowed = 0, floor & ~_NEAR_A_START
    for _ in range(COINS):
        coins |= (coin := dice.choice(list(each(allowed))))
        allowed &= ~(coin | beside(coin))
    return Board(floor, coins)


def find(make: Callable[[Dice], Board], count: int, suits: Suits) -> dict[str, list[Found]]:
    """So many boards for each idea, easiest first."""
    dice = Dice.seeded("ladder", make.__name__)
    found: dict[str, list[Found]] = {idea: [] for idea in IDEAS}
    while wanted := [idea for idea in IDEAS if len(found[idea]) < count]:
        board = make(dice)
        answers = answers_of(board, max(IDEAS[idea][0] for idea in wanted))
        ideas = [idea for idea in wanted if shows(idea, board, answers)]
        if not ideas or (par := best_plan(board).line.score) < COINS_TO_WIN:
            continue
        idea = min(ideas, key=lambda idea: len(found[idea]))
        if suits(idea, candidate := Found(rating_of(board), par, board.rows())):
            found[idea].append(candidate)
            print(make.__name__, *map(len, found.values()), file=sys.stderr)
    return {idea: sorted(boards) for idea, boards in found.items()}


def idea_makes_par(idea: str, found: Found) -> bool:
    """Whether an answer reaches par with no help from the spare walls."""
    board = Board.from_rows(found.rows)
    floors = (board.with_walls(answer).floor for answer in answers_of(board))
    return any(Search(floor, opening(board), found.par).succeeded for floor in floors)


def chapter(small: list[Found], large: list[Found]) -> list[Found]:
    """The easiest small boards, then large ones spread evenly over their ratings.

    Of each stretch of ratings it takes the highest par, so that the second star asks for more.
    """
    stretches = (large[start : start + CANDIDATES] for start in range(0, len(large), CANDIDATES))
    return small[:SMALL] + [max(some, key=lambda each: (each.par, each)) for some in stretches]


def main() -> None:
    small = find(small_board, SMALL * CANDIDATES, idea_makes_par)

    def is_harder(idea: str, found: Found) -> bool:
        return found.rating > small[idea][SMALL - 1].rating

    large = find(random_board, LARGE * CANDIDATES, is_harder)
    print('"""The ladder\'s boards by chapter, each over its par and rating.\n')
    print("Printed by `scripts/find-boards ladder`. Stars are kept by a board's place: move none.")
    print('"""\n\nBOARDS = {')
    for idea in IDEAS:
        boards = chapter(small[idea], large[idea])
        columns = [[*each.rows, f"{each.par}/{each.rating}".ljust(10)] for each in boards]
        lines = [f"        {' '.join(row).rstrip()}" for row in zip(*columns, strict=True)]
        print(f'    "{idea}": """', *lines, '    """,', sep="\n")
    print("}")
