"""One room in wide tiles, with its walls."""

from undercroft.engine.frame import SeenRoom
from undercroft.engine.grid import Point
from undercroft.terminal.games.delve import words
from undercroft.terminal.games.delve.palette import (
    act_of,
)
from undercroft.terminal.games.delve.scene import Scene
from undercroft.terminal.games.delve.state import DelveState, began, cell_at
from undercroft.terminal.games.delve.tiles import drawn, strip
from undercroft.terminal.play.view import link_tiles
from undercroft.terminal.ui.canvas import Canvas, clamped
from undercroft.terminal.ui.theme import Theme

_TALLEST = 5
_IN_WALL = {"=": ("▒", "bad"), "'": (" ", ""), "+": ("+", "yellow")}


def board_size(room: SeenRoom, width: int, height: int) -> Point:
    """With its walls, in the largest tiles that fit. They are kept nearly square."""
    wide, tall = (width - 2) // max(1, room.width), (height - 2) // max(1, room.height)
    tall = clamped(min(tall, (wide - 1) // 2), 2, _TALLEST)
    return room.width * clamped(wide, 5, 2 * tall + 2) + 2, room.height * tall + 2


def paint_board(canvas: Canvas, state: DelveState, room: SeenRoom) -> None:
    """On a canvas of `board_size`."""
    tall = max(2, (canvas.height - 2) // max(1, room.height))
    wide, theme = max(5, (canvas.width - 2) // max(1, room.width)), canvas.theme
    scene, columns = Scene(state, theme), range(room.x, room.x + room.width)
    for row in range(room.height):
        west, east = (
            _wall(state, (x, room.y + row), "█", 1, theme) for x in (room.x - 1, columns.stop)
        )
        tiles = [drawn(scene.at(x, room.y + row), wide, tall, theme) for x in columns]
        for y in range(tall):
            _join(
                canvas, 1 + row * tall + y, [(west, 0), *((tile, y) for tile in tiles), (east, 0)]
            )
    for y, row, block in ((0, room.y - 1, "▄"), (canvas.height - 1, room.y + room.height, "▀")):
        widths = {room.x - 1: 1, **dict.fromkeys(columns, wide), columns.stop: 1}
        _join(canvas, y, [(_wall(state, (x, row), block, n, theme), 0) for x, n in widths.items()])
    link_tiles(canvas, state, lambda x, y: (room.x + (x - 1) // wide, room.y + (y - 1) // tall))
    frame = state.frame
    if state.preview:
        canvas.centre(0, f" PREVIEW: {words.named(frame, state.previewed or '')} ", "aimed")
    elif began(frame, "roam"):
        canvas.centre(0, " CLEARED ", "cheer")


def _wall(state: DelveState, tile: Point, block: str, width: int, theme: Theme) -> Canvas:
    frame, (x, y) = state.frame, tile
    if tile == frame.you:
        return strip("@".center(width), "delver", theme)
    if tile == state.cursor:
        return strip("×" * width, "chosen", theme)
    wall = block, "tip" if state.preview else f"{act_of(frame)}-wall"
    glyph, ink = _IN_WALL.get(cell_at(frame, x, y), wall)
    return strip(glyph * width, ink, theme)


def _join(canvas: Canvas, y: int, pieces: list[tuple[Canvas, int]]) -> None:
    """Write a row of each small canvas, side by side. One long write is far quicker than many."""
    cells: list[str] = []
    inks: list[str] = []
    for piece, row in pieces:
        cells += piece.cells[row]
        inks += piece.inks[row]
    canvas.blit(0, y, cells, inks)
