"""One room in wide tiles, with its walls."""

from functools import lru_cache

from undercroft.engine.frame import SeenRoom
from undercroft.engine.grid import Point
from undercroft.terminal.games.fight.palette import act_of
from undercroft.terminal.games.fight.scene import Scene
from undercroft.terminal.games.fight.state import FightState, cell_at
from undercroft.terminal.games.fight.tiles import drawn, strip
from undercroft.terminal.play.view import link_tiles
from undercroft.terminal.ui.canvas import Canvas, clamped
from undercroft.terminal.ui.theme import Theme

PANEL, WIDE_PANEL = 22, 44  # the widths of what stands beside it
_TALLEST = 5
_IN_WALL = {"=": ("▒", "bad"), "'": (" ", ""), "+": ("+", "yellow")}


def board_size(room: SeenRoom, width: int, height: int) -> Point:
    """With its walls, in the largest tiles that fit. They are kept nearly square."""
    wide, tall = (width - 2) // max(1, room.width), (height - 2) // max(1, room.height)
    tall = clamped(min(tall, (wide - 1) // 2), 2, _TALLEST)
    return room.width * clamped(wide, 5, 2 * tall + 2) + 2, room.height * tall + 2


def paint_board(canvas: Canvas, state: FightState, room: SeenRoom) -> None:
    """On a canvas of `board_size`."""
    tall = max(2, (canvas.height - 2) // max(1, room.height))
    wide, theme = max(5, (canvas.width - 2) // max(1, room.width)), canvas.theme
    scene, columns = Scene(state, theme), range(room.x, room.x + room.width)
    stone = "tip" if state.preview else f"{act_of(state.frame)}-wall"
    for row in range(room.height):
        west, east = (
            _wall(state, (x, room.y + row), "█", stone, 1, theme)
            for x in (room.x - 1, columns.stop)
        )
        tiles = [drawn(scene.at(x, room.y + row), wide, tall, theme) for x in columns]
        for y, line in enumerate(_joined((west, *tiles, east), tall), 1 + row * tall):
            canvas.blit(0, y, *line)
    widths = {room.x - 1: 1, **dict.fromkeys(columns, wide), columns.stop: 1}
    for y, row, block in ((0, room.y - 1, "▄"), (canvas.height - 1, room.y + room.height, "▀")):
        walls = [_wall(state, (x, row), block, stone, n, theme) for x, n in widths.items()]
        canvas.blit(0, y, *_joined((*walls,), 1)[0])
    link_tiles(canvas, state, lambda x, y: (room.x + (x - 1) // wide, room.y + (y - 1) // tall))
    frame = state.frame
    if state.preview:
        canvas.centre(0, f" PREVIEW: {frame.moves.get(state.previewed or '')} ", "aimed")
    elif state.banner:
        canvas.centre(0, *state.banner)


def _wall(
    state: FightState, tile: Point, block: str, stone: str, width: int, theme: Theme
) -> Canvas:
    frame, (x, y) = state.frame, tile
    if tile == frame.you:
        return strip("@".center(width), "delver", theme)
    if tile == state.cursor:
        return strip("×" * width, "chosen", theme)
    glyph, ink = _IN_WALL.get(cell_at(frame, x, y), (block, stone))
    return strip(glyph * width, ink, theme)


@lru_cache(maxsize=64)
def _joined(pieces: tuple[Canvas, ...], height: int) -> list[tuple[list[str], list[str]]]:
    """The cells and inks of each line of small canvases side by side. A strip fills every line."""
    lines: list[tuple[list[str], list[str]]] = [([], []) for _ in range(height)]
    for y, (cells, inks) in enumerate(lines):
        for piece in pieces:
            cells += piece.cells[y % piece.height]
            inks += piece.inks[y % piece.height]
    return lines


def paint_room(canvas: Canvas, state: FightState, room: SeenRoom, least_panel: int) -> Canvas:
    """Paint the room as large as it can be, and return the panel beside it."""
    width, height = board_size(room, canvas.width - least_panel - 1, canvas.height)
    panel = clamped(canvas.width - width - 1, PANEL, WIDE_PANEL)
    paint_board(canvas.part(0, 0, canvas.width - panel - 1).middle(width, height), state, room)
    return canvas.part(canvas.width - panel, 0)
