"""Rogue's map: drawn walls and torchlight."""

from functools import cache, lru_cache

from undercroft.engine.events import Attacked
from undercroft.engine.frame import Frame
from undercroft.games.rogue.numbers import COLOURS
from undercroft.terminal.play.camera import Camera
from undercroft.terminal.play.view import ViewState, link_tiles
from undercroft.terminal.ui.canvas import Canvas

MAP_INKS = {
    **dict.fromkeys("-|'", "wall"),
    **dict.fromkeys(".#", "floor"),
    **dict.fromkeys("@gsm%", "strong"),
    "*": "gold",
    ":": "good",
    "!": "magic",
    "?": "magic",
    ")": "steel",
    "z": "green",
    "v": "red",
    "O": "yellow",
    "k": "yellow",
    "+": "yellow",
}
DRAWN = {"-": "─", "|": "│", ".": "·", "#": "░"}

_TERRAIN = "-|'.# "
_IN_WALL = ("-", "'", "+")
_BESIDE_CORNER = ("|", "'", "+")
_CORNERS = {(True, False): "┌┐", (False, True): "└┘"}


def paint_map(canvas: Canvas, state: ViewState, camera: Camera) -> None:
    frame = state.frame
    area = canvas.middle(len(frame.map[0]), len(frame.map))
    left, top = camera.corner(frame, state.cursor, area.width, area.height)
    ground = ["", *_without_creatures(frame), ""]
    cells, inks = {}, {}
    for y in range(top, top + area.height):
        if state.cursor or frame.map[y].strip():
            drawn, remembered = drawn_row(*ground[y : y + 3], area.theme.ascii)
            cells[y], inks[y] = list(drawn), list(remembered)

    def show(x: int, y: int, cell: str | None, ink: str) -> None:
        if y in cells and x < len(cells[y]):
            cells[y][x], inks[y][x] = cell or cells[y][x], ink

    lit = frame.marks.get("lit", ())
    for x, y in lit:
        if y in cells and x < len(cells[y]) and (cell := frame.map[y][x]) != " ":
            inks[y][x] = _lit_ink(cell)
    for thing in frame.things:
        if thing.colour in COLOURS:
            ink = f"{thing.colour} {'light' if (thing.x, thing.y) in lit else 'dim'}"
            show(thing.x, thing.y, None, ink)
            if thing.kind == "door":  # its initial, on the wall beside it
                across = ground[thing.y + 1][thing.x - 1] == "-"
                show(thing.x - across, thing.y - (not across), thing.colour[0].upper(), ink)
    for x, y in (*((other.x, other.y) for other in frame.others), frame.you):
        show(x, y, frame.map[y][x], _lit_ink(frame.map[y][x]))
    for event in frame.events if state.flashing else ():
        if isinstance(event, Attacked) and event.damage:
            show(*event.end, None, "alarm" if event.end == frame.you else "flash")
    if state.cursor:
        show(*state.cursor, None, "chosen")

    for y in cells:
        area.blit(-left, y - top, cells[y], inks[y])
    link_tiles(area, state, lambda x, y: (x + left, y + top))


@cache
def _lit_ink(cell: str) -> str:
    return f"{MAP_INKS.get(cell, 'strong')} light"


def _without_creatures(frame: Frame) -> list[str]:
    rows = frame.map.copy()
    for x, y, ground in ((*frame.you, frame.ground), *((o.x, o.y, o.ground) for o in frame.others)):
        if len(ground) == 1 and ground.isascii():
            rows[y] = rows[y][:x] + ground + rows[y][x + 1 :]
    return rows


@lru_cache(maxsize=128)
def drawn_row(above: str, row: str, below: str, in_ascii: bool) -> tuple[str, tuple[str, ...]]:
    """A row's glyphs, and its inks as remembered rather than seen."""
    inks = tuple(
        "" if cell == " " else "remembered" if cell in _TERRAIN else f"{MAP_INKS.get(cell, '')} dim"
        for cell in row
    )
    if in_ascii:
        return row, inks
    glyphs = [DRAWN.get(cell, cell) for cell in row]
    for x, cell in enumerate(row):
        if cell == "-":
            hangs = below[x : x + 1] in _BESIDE_CORNER, above[x : x + 1] in _BESIDE_CORNER
            west, east = x > 0 and row[x - 1] in _IN_WALL, row[x + 1 : x + 2] in _IN_WALL
            if hangs in _CORNERS and west != east:
                glyphs[x] = _CORNERS[hangs][west]
    return "".join(glyphs), inks
