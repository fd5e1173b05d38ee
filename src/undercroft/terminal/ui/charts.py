"""Charts as lines of text. Each can be read with no colour, and in ASCII."""

from collections.abc import Callable

from undercroft.engine.charts import Chart, Point
from undercroft.terminal.ui.canvas import Span, clamped, clipped, wrapped

Line = list[Span]

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_HEIGHT = 4
_RESULTS = {"won": ("█", "good"), "lost": ("▂", "bad")}


def chart_lines(chart: Chart, width: int) -> list[Line]:
    words: list[Line] = [[(line, "soft")] for line in wrapped(chart.summary, width)]
    return [[(chart.title, "accent")], *words, *_PICTURES[chart.kind](chart.points, width)]


def _days(points: list[Point], width: int) -> list[Line]:
    shown = points[-width:]
    most = max(1, *(point.value for point in shown))
    return [
        [(_EIGHTHS[-(-p.value * 8 // most)], "gold") if p.value else ("·", "faint") for p in shown]
    ]


def _results(points: list[Point], width: int) -> list[Line]:
    return [[_RESULTS.get(point.label, ("·", "soft")) for point in points[-width:]]]


def _columns(points: list[Point], width: int) -> list[Line]:
    step = min(6, width // len(points))
    most = max(point.value for point in points)
    heights = [-(-point.value * 8 * _HEIGHT // most) for point in points]
    rows = _stacked([each for height in heights for each in (*[height] * (step - 1), 0)])
    every = max(len(point.label) for point in points) // step + 1
    axis = "".join(point.label.ljust(step * every) for point in points[::every])
    return [*([(row, "tip")] for row in rows), [(axis.rstrip(), "soft")]]


def _line(points: list[Point], width: int) -> list[Line]:
    low, high = min(p.value for p in points), max(p.value for p in points)
    room = width - len(f"{high} ")
    values = (points[round(x * (len(points) - 1) / (room - 1))].value for x in range(room))
    rows = _stacked(
        [1 + (value - low) * (8 * _HEIGHT - 1) // (high - low or 1) for value in values]
    )
    scale = [str(high), *[""] * (_HEIGHT - 2), str(low)]
    lines = [
        [(f"{number} ".rjust(width - room), "soft"), (row, "gold")]
        for number, row in zip(scale, rows, strict=True)
    ]
    first, last = points[0].label, points[-1].label
    return [*lines, [((first + last.rjust(room - len(first))).rjust(width), "soft")]]


def _stacked(eighths: list[int]) -> list[str]:
    floors = reversed(range(0, 8 * _HEIGHT, 8))
    return ["".join(_EIGHTHS[clamped(n - floor, 0, 8)] for n in eighths) for floor in floors]


def _bars(points: list[Point], width: int) -> list[Line]:
    counts = [f" {point.value}" + f" of {point.of}" * bool(point.of) for point in points]
    names = min(width // 2, max(len(point.label) for point in points)) + 1
    room, most = width - names - max(map(len, counts)), max(point.value for point in points)
    lines = []
    for point, count in zip(points, counts, strict=True):
        full = -(-point.value * room // (point.of or most))
        bar = [("━" * full, "tip"), (("·" if point.of else " ") * (room - full), "faint")]
        lines.append([(clipped(point.label, names - 1).ljust(names), ""), *bar, (count, "soft")])
    return lines


def _grid(points: list[Point], width: int) -> list[Line]:
    columns = [*dict.fromkeys(point.label for point in points)]
    names = max(len(point.row or "") for point in points)
    step = (width - names) // len(columns)
    headings = [""] * (1 if max(map(len, columns)) < step else 2)  # long names take turns
    for index, name in enumerate(columns):
        y = index % len(headings)
        headings[y] += name.rjust(names + step * (index + 1) - len(headings[y]))
    rows: dict[str | None, Line] = {}
    for point in points:
        cell = str(point.value) if point.of else "·"
        line = rows.setdefault(point.row, [((point.row or "").ljust(names), "")])
        line.append((cell.rjust(step), "gold" if point.value else "soft"))
    return [*([(heading, "soft")] for heading in headings), *rows.values()]


_PICTURES: dict[str, Callable[[list[Point], int], list[Line]]] = {
    "days": _days,
    "results": _results,
    "columns": _columns,
    "line": _line,
    "bars": _bars,
    "grid": _grid,
}
