"""How a finished run is drawn, unless its game has a way of its own."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame
from undercroft.runs.run import Lesson
from undercroft.runs.timeline import Timeline
from undercroft.storage.scores import Score
from undercroft.terminal.play.card import Card, paint_card
from undercroft.terminal.ui.canvas import Canvas, Span, clamped, clipped, wrapped

_EIGHTHS = " ▁▂▃▄▅▆▇█"


class RunResult(Struct):
    """All that an end screen may show."""

    verdict: Span
    score: Score
    ranking: str
    frame: Frame
    messages: list[str]
    timeline: Timeline | None
    review: Lesson | None
    card: Card | None
    aside: Callable[[Canvas], object] | None = None  # paints in the card's place


def paint_result(canvas: Canvas, entry: Entry, result: RunResult) -> Canvas:
    page = canvas.middle(80, 23)
    page = page.part(1, 0, page.width - 2)
    paint_verdict(page, result)
    paint_figures(page.part(0, 2, 22, 10), entry, result.score)
    if result.timeline:
        _paint_charts(page.part(25, 2, height=10), entry, result.timeline)
    _paint_last_moments(page.part(0, 12, height=page.height - 17), result)
    paint_share(page.part(0, page.height - 5, height=4), result)
    return page.part(0, page.height - 1)


def paint_verdict(canvas: Canvas, result: RunResult) -> None:
    x = canvas.put(0, 0, *result.verdict)
    canvas.put(x + 2, 0, _capitalised(result.score.cause), "strong")
    x = clamped(canvas.width - len(result.ranking), 0, x + 2)
    canvas.put(x, 1, result.ranking, "soft")


def paint_share(canvas: Canvas, result: RunResult) -> None:
    if result.aside:
        result.aside(canvas)
    elif result.card:
        paint_card(canvas, result.card)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def paint_figures(canvas: Canvas, entry: Entry, score: Score) -> None:
    figures = [
        (entry.scoring.figures[name], n)
        for name, n in score.figures.items()
        if name in entry.scoring.figures
    ]
    rows = [(entry.scoring.label, score.score), *figures, ("Turns", score.turns)]
    for y, (label, value) in enumerate(rows):
        canvas.put(0, y, label, "soft" if y else "gold")
        canvas.right(y, f"{value:,}", "strong" if y else "gold")


def _paint_charts(canvas: Canvas, entry: Entry, timeline: Timeline) -> None:
    height = canvas.height // len(timeline.charts)
    for n, (name, values) in enumerate(timeline.charts.items()):
        chart = canvas.part(0, n * height, height=height)
        x = chart.put(0, 0, _capitalised(entry.speech.labels.get(name, name)), "strong")
        chart.put(x, 0, f" over the run, peak {timeline.peaks[name]:,}", "soft")
        paint_chart(chart.part(0, 1), values, "gold" if n else "good")


def paint_chart(canvas: Canvas, values: list[int], ink: str) -> None:
    last, most = max(1, canvas.width - 1), max(1, *values, 3 * min(values))
    columns = [values[x * (len(values) - 1) // last] for x in range(canvas.width)]
    eighths = [max(1, value * 8 * canvas.height // most) for value in columns]
    for y in range(canvas.height):
        floor = 8 * (canvas.height - 1 - y)
        canvas.put(0, y, "".join(_EIGHTHS[clamped(n - floor, 0, 8)] for n in eighths), ink)


def _paint_last_moments(canvas: Canvas, result: RunResult) -> None:
    carried = Counter(slot.name for slot in reversed(result.frame.inventory))
    pack = ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in carried.items())
    pack_lines = wrapped(f"Backpack: {pack}", canvas.width) if pack else []
    if len(pack_lines) > 2:
        pack_lines = [pack_lines[0], " ".join(pack_lines[1:])]
    canvas.rule(0, "Last moments")
    said = result.messages[len(pack_lines) + 1 - canvas.height :]
    for y, line in enumerate([*said, *pack_lines], 1):
        canvas.put(0, y, clipped(line, canvas.width), "soft" if y > len(said) else "")
