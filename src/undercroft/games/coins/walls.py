"""Where a wall may go, and why not elsewhere."""

from undercroft.games.coins.board import MONSTER_START, PLAYER_START, STARTS, Board
from undercroft.games.coins.tiles import (
    ALL_TILES,
    Tile,
    Tiles,
    beside,
    cutting,
    each,
    first,
    named,
    narrows,
    reach,
)

_CLEAR_OF_STARTS = ALL_TILES & ~beside(STARTS | beside(STARTS))


def cut_off(board: Board) -> Tiles:
    """The coins, and the monster's start, that the player cannot walk to."""
    return (board.coins | MONSTER_START) & ~reach(board.floor, PLAYER_START)


def has_room(board: Board, walls: int) -> bool:
    """Whether nothing is cut off, and `walls` more can be placed so that nothing is."""
    if cut_off(board):
        return False
    return walls == 0 or any(
        has_room(board.with_walls(tile), walls - 1) for tile in each(board.vacant)
    )


def refusal(board: Board, tile: Tile, walls_left: int) -> str | None:
    """Why the first of `walls_left` walls cannot go on `tile`; None if it can."""
    if not tile & board.floor:
        return "There is a wall there already."
    if tile & board.coins:
        return "A wall cannot go on a coin."
    if tile == PLAYER_START:
        return "A wall cannot go on your start."
    if tile == MONSTER_START:
        return "A wall cannot go on the monster's start."
    walled = board.with_walls(tile)
    lost = cut_off(walled)
    if lost == board.coins | MONSTER_START:
        return "A wall there would shut you in."
    if lost & MONSTER_START:
        return "A wall there would cut you off from the monster."
    if lost:
        return f"A wall there would cut you off from the coin at {named(first(lost))}."
    if not has_room(walled, walls_left - 1):
        return "A wall there would leave no room for the rest of your walls."
    return None


def refusals(board: Board, walls_left: int) -> dict[Tile, str]:
    """Every tile that cannot take the next wall, with its reason, in reading order."""
    doubtful = ALL_TILES & ~_surely_allowed(board, walls_left)
    return {tile: reason for tile in each(doubtful) if (reason := refusal(board, tile, walls_left))}


def allowed(board: Board, walls_left: int) -> Tiles:
    """Every tile that can take the next wall."""
    sure = _surely_allowed(board, walls_left)
    doubtful = each(board.vacant & ~sure)
    return sure | sum(tile for tile in doubtful if not refusal(board, tile, walls_left))


def _surely_allowed(board: Board, walls_left: int) -> Tiles:
    """Most of the tiles that can take a wall, found with far fewer searches than `refusal`'s."""
    # Stand-ins for the later walls go where they cut nothing off.
    later = 0
    for _ in range(walls_left - 1):
        if not (tile := first(board.vacant & _CLEAR_OF_STARTS & ~narrows(board.floor))):
            return 0
        board, later = board.with_walls(tile), later | tile
    sure = board.vacant & ~cutting(board.floor, PLAYER_START, board.coins | MONSTER_START)
    return sure and sure | later
