"""Difficulty is the number of walls that a win needs."""

from undercroft.games.coins.board import COINS_TO_WIN, Board
from undercroft.games.coins.race import greedy_step, opening, step

WALLS_NEEDED = {"easy": 0, "normal": 1, "hard": 2, "expert": 3}
DEFAULT_DIFFICULTY = "normal"
# A chosen board that fits no class: it cannot be won, or it wins itself.
CUSTOM = "custom"


def greedy_play_wins(board: Board) -> bool:
    """Whether moving by the monster's own rule wins, without any walls."""
    position = opening(board)
    while position.coins:
        position = step(board.floor, position, greedy_step(board.floor, position))
    return position.score >= COINS_TO_WIN


def difficulty_of(board: Board, par: int, walls_needed: int | None) -> str:
    if par < COINS_TO_WIN or greedy_play_wins(board):
        return CUSTOM
    return next(name for name, walls in WALLS_NEEDED.items() if walls == walls_needed)
