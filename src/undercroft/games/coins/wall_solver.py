"""The best walls.

A wall that is on none of the monster's ways leaves those ways as they are, and can only hinder
the player. So where a search falls short of its goal, only the tiles that it saw the monster
tread are worth a wall.
"""

from msgspec import Struct

from undercroft.games.coins.board import COINS, COINS_TO_WIN, WALLS, Board
from undercroft.games.coins.race import opening
from undercroft.games.coins.race_solver import Line, Search, best_line
from undercroft.games.coins.tiles import Tile, Tiles, each
from undercroft.games.coins.walls import cut_off, has_room


class Plan(Struct, frozen=True):
    """The walls to place, in a legal order, and the race to run then."""

    walls: tuple[Tile, ...]
    line: Line


def best_plan(board: Board, walls_left: int = WALLS, ceiling: int = COINS) -> Plan:
    """The way to the most coins, on a board that has room for the walls.

    Where par is known, giving it as `ceiling` saves proving that nothing beats it.
    """
    goal = ceiling
    while (walls := _find_walls(board, goal, walls_left)) is None:
        goal -= 1
    return Plan(walls, best_line(board.with_walls(sum(walls)).floor, opening(board)))


def walls_needed(board: Board, at_most: int = WALLS) -> int | None:
    """The fewest walls with which perfect play wins; None if `at_most` are not enough."""
    for count in range(at_most + 1):
        if _find_walls(board, COINS_TO_WIN, count, room_for=WALLS - count) is not None:
            return count
    return None


def _find_walls(
    board: Board, goal: int, count: int, room_for: int = 0, tried: Tiles = 0
) -> tuple[Tile, ...] | None:
    """Exactly `count` walls, leaving `room_for` more, with which perfect play takes `goal` coins.

    Sets with a wall on a `tried` tile have all failed already, so each set is searched once.
    """
    if cut_off(board):
        return None
    search = Search(board.floor, opening(board), goal)
    if count == 0:
        return () if search.succeeded and has_room(board, room_for) else None

    for tile in _candidates(search, board.vacant & ~tried):
        rest = _find_walls(board.with_walls(tile), goal, count - 1, room_for, tried)
        if rest is not None:
            return (tile, *rest)
        tried |= tile
    return None


def _candidates(search: Search, vacant: Tiles) -> list[Tile]:
    if not search.succeeded:
        return list(each(vacant & search.trodden))
    # The rest are fillers. One that is in nobody's way spoils nothing, so those go first.
    busy = search.trodden | sum(set(search.steps()))
    return [*each(vacant & ~busy), *each(vacant & busy)]
