"""Your run beside a friend's: the figures, and the two routes where they were kept secret."""

from itertools import pairwise

from undercroft.engine.frame import Frame
from undercroft.runs.rivalry import Comparison
from undercroft.storage.playback import Recording
from undercroft.terminal.play.card import Card, paint_card
from undercroft.terminal.ui.canvas import Canvas, clipped

_LEAD_INKS = {1: "cheer", 0: "chosen", -1: "alarm"}
_ARROWS = {(0, -1): "↑", (0, 1): "↓", (-1, 0): "←", (1, 0): "→"}
_WALL, _PLACED = ("██", "faint"), ("[]", "magic")
_KEY = [(_PLACED, "placed"), (("→ ", "tip"), "route"), (("@ ", "accent"), "end")]
_LABELS = 12  # columns


Route = list[Frame]


def route_of(recording: Recording) -> Route:
    """A run's frames, without those that were taken back."""
    route: Route = []
    for frame in recording.frames():
        while route and route[-1].turn >= frame.turn:
            route.pop()
        route.append(frame)
    return route


def paint_comparison(
    canvas: Canvas, comparison: Comparison, routes: list[Route], card: Card | None
) -> Canvas:
    """The whole screen. `routes` are yours and theirs, or none. Returns the room for buttons."""
    page = canvas.middle(80, 23)
    page = page.part(1, 0, page.width - 2)
    body = page.part(0, 0, height=page.height - 5)
    if routes:
        y = paint_table(body.middle(60, body.height), comparison)
        _paint_routes(body.part(0, y), routes)
    else:
        paint_table(body.middle(60, len(comparison.rows) + 6), comparison)
    if card:
        rows = 4 if routes else 5
        paint_card(page.part(0, page.height - 1 - rows, height=rows), card)
    return page.part(0, page.height - 1)


def paint_table(canvas: Canvas, comparison: Comparison) -> int:
    """Returns the row after it."""
    x = canvas.put(0, 0, f"  {comparison.verdict}  ", _LEAD_INKS[comparison.lead])
    canvas.put(x + 2, 0, *(("verified", "good") if comparison.verified else ("unverified", "gold")))
    width = _column_width(canvas)
    rows = [("", "You", comparison.name), *comparison.rows]
    for y, (label, *cells) in enumerate(rows, 2):
        canvas.put(0, y, label, "soft")
        for n, cell in enumerate(cells):
            ink = "strong" if label else "accent"
            canvas.put(_LABELS + n * width, y, clipped(cell, width - 1), ink)
    return len(rows) + 2


def _column_width(canvas: Canvas) -> int:
    return (canvas.width - _LABELS) // 2


def _paint_routes(canvas: Canvas, routes: list[Route]) -> None:
    """Each under its column of the table."""
    canvas = canvas.middle(60, canvas.height)
    for n, route in enumerate(routes):
        _paint_route(canvas.part(_LABELS + n * _column_width(canvas), 0), route)
    for y, (sign, meaning) in enumerate(_KEY, 1):
        canvas.spans(0, y, [sign, (f" {meaning}", "soft")])


def _paint_route(canvas: Canvas, route: Route) -> None:
    first, last = route[0], route[-1]
    for y, row in enumerate(last.map):
        for x, cell in enumerate(row):
            canvas.put(2 * x, y, *(_WALL if cell == "#" else ("·", "faint")))
    for thing in first.things:
        canvas.put(2 * thing.x + 1, thing.y, first.map[thing.y][thing.x], "gold")
    for x, y, *_ in last.marks.get("yours", ()):
        canvas.put(2 * x, y, *_PLACED)
    for before, after in pairwise(route):
        (x, y), (next_x, next_y) = before.you, after.you
        if arrow := _ARROWS.get((next_x - x, next_y - y)):
            canvas.put(2 * x, y, arrow, "strong tip")
    canvas.put(2 * last.you[0], last.you[1], "@", "accent")
