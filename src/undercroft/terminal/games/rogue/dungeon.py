"""Rogue's map: drawn walls, torchlight, and a camera that moves seldom."""

from functools import lru_cache

from undercroft.engine.events import Attacked
from undercroft.engine.frame import Frame
from undercroft.games.rogue.rules import COLOURS
from undercroft.terminal.canvas import Canvas
from undercroft.terminal.view import Scene, link_tiles

# The camera moves when you come this near an edge: near enough to see across any room.
MARGIN_X, MARGIN_Y = 12, 5

INKS = {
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


class Dungeon:
    def __init__(self) -> None:
        self._left = self._top = 0
        self._depth: object = None

    def paint(self, canvas: Canvas, scene: Scene) -> None:
        frame = scene.frame
        area = canvas.middle(len(frame.map[0]), len(frame.map))
        self._follow(area, scene)
        left, top = self._left, self._top
        ground = ["", *_without_creatures(frame), ""]
        inks = {}
        cells = {}
        for y in range(top, top + area.height):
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
        for event in frame.events if scene.flashing else ():
            if isinstance(event, Attacked) and event.damage:
                show(*event.end, None, "alarm" if event.end == frame.you else "flash")
        if scene.cursor:
            show(*scene.cursor, None, "chosen")

        for y in cells:
            area.blit(-left, y - top, cells[y], inks[y])
        link_tiles(area, scene, lambda x, y: (x + left, y + top))

    def _follow(self, area: Canvas, scene: Scene) -> None:
        frame = scene.frame
        x, y = scene.cursor or frame.you
        arrived, self._depth = frame.status.get("depth") != self._depth, frame.status.get("depth")
        across, down = (0, 0) if scene.cursor else (MARGIN_X, MARGIN_Y)
        self._left = _scrolled(self._left, x, area.width, len(frame.map[0]), across, arrived)
        self._top = _scrolled(self._top, y, area.height, len(frame.map), down, arrived)


def _scrolled(start: int, focus: int, window: int, whole: int, margin: int, anew: bool) -> int:
    margin = min(margin, window // 3)
    if anew or not start + margin <= focus < start + window - margin:
        start = focus - window // 2
    return max(0, min(start, whole - window))


def _lit_ink(cell: str) -> str:
    return f"{INKS.get(cell, 'strong')} light"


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
        "" if cell == " " else "remembered" if cell in _TERRAIN else f"{INKS.get(cell, '')} dim"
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
