"""Board files: finding the board in one, and saying exactly what is wrong with it."""

from undercroft.engine.text import counted, quoted
from undercroft.games.coins.board import (
    COINS,
    LEGEND,
    MONSTER_START,
    PLAYER_START,
    WALLS,
    Board,
)
from undercroft.games.coins.tiles import GRID, POINT_OF, Tile, first, points_of
from undercroft.games.coins.typed_lines import TypedLine, fault_at, typed_lines
from undercroft.games.coins.walls import cut_off, has_room

_CORNERS = {"P": (PLAYER_START, "top left"), "M": (MONSTER_START, "bottom right")}


def read_board(text: str) -> str:
    """The ten clean lines of the board in a file, or a ValueError with line, column and cause."""
    return "\n".join(parse_board(text).rows())


def parse_board(text: str) -> Board:
    """A board from text that may have been stored or shared, checked as a file is."""
    lines = _board_lines(typed_lines(text))
    _check_starts(lines)
    board = Board.from_rows(["".join(line.symbols) for line in lines])
    _check_playable(board, lines)
    return board


def _board_lines(lines: list[TypedLine]) -> list[TypedLine]:
    """The ten lines of the board, without the words above and below it."""
    top = _top_row(lines)
    rows = lines[top : top + GRID.height]
    while not (rows[-1].resembles_row or rows[-1].is_tiles):
        rows.pop()
    for line in rows:
        _check_row(line)
    if len(rows) < GRID.height:
        cause = f"the board ends after {counted(len(rows), 'row')}; it needs {GRID.height}."
        raise fault_at(rows[-1].number + 1, 1, cause)

    # Any further row makes it unclear which ten are meant.
    for line in lines[top + GRID.height :] + [line for line in lines[:top] if not _is_rule(line)]:
        if line.is_row:
            raise line.fault(0, f"one row too many; a file holds one board of {GRID.height} rows.")
    return rows


def _is_rule(line: TypedLine) -> bool:
    """Whether a line is the row of hashes that sets off a title."""
    return set(line.symbols) == {"#"}


def _top_row(lines: list[TypedLine]) -> int:
    """Where the board starts, or most likely was meant to."""

    def likelihood(index: int) -> tuple[bool, bool]:
        starts = lines[index].symbols[0] == "P"
        return starts and lines[index].is_row, starts

    candidates = [
        index
        for index, line in enumerate(lines)
        if (line.resembles_row or line.is_tiles) and not _is_rule(line)
    ]
    if not candidates:
        cause = "there is no board here; a board is ten rows of ten tiles: . # $ P or M."
        raise lines[0].fault(0, cause) if lines else fault_at(1, 1, cause)
    return max(candidates, key=likelihood)


def _check_row(line: TypedLine) -> None:
    for index, symbol in enumerate(line.symbols):
        if symbol not in LEGEND:
            raise line.fault(index, f"{quoted(symbol)} is not a tile; use . # $ P or M.")
    if len(line.symbols) != GRID.width:
        cause = f"this row has {counted(len(line.symbols), 'tile')}; it needs {GRID.width}."
        raise line.fault(GRID.width, cause)


def _check_starts(lines: list[TypedLine]) -> None:
    for start, (corner, place) in _CORNERS.items():
        for tile, (x, y) in POINT_OF.items():
            if lines[y].symbols[x] == start and tile != corner:
                raise _fault_on(tile, lines, f"{start} belongs in the {place} corner only.")
        x, y = POINT_OF[corner]
        if lines[y].symbols[x] != start:
            raise _fault_on(corner, lines, f"the {place} corner must be {start}.")


def _check_playable(board: Board, lines: list[TypedLine]) -> None:
    coins = points_of(board.coins)
    if len(coins) != COINS:
        x, y = coins[COINS] if len(coins) > COINS else POINT_OF[MONSTER_START]
        raise lines[y].fault(x, f"the board has {counted(len(coins), 'coin')}; it needs {COINS}.")
    if lost := cut_off(board):
        if lost & MONSTER_START:
            raise _fault_on(MONSTER_START, lines, "walls cut P off from the monster.")
        raise _fault_on(first(lost), lines, "walls cut P off from this coin.")
    if not has_room(board, WALLS):
        cause = f"there is no room for {WALLS} more walls that cut off no coin and not the monster."
        raise _fault_on(PLAYER_START, lines, cause)


def _fault_on(tile: Tile, lines: list[TypedLine], cause: str) -> ValueError:
    x, y = POINT_OF[tile]
    return lines[y].fault(x, cause)
