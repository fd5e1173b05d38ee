"""Turns each canvas into the escape codes that redraw the rows that changed."""

from itertools import compress, count
from operator import ne

from undercroft.terminal.ui.canvas import Canvas


def redraw(shown: Canvas | None, canvas: Canvas) -> str:
    """`shown` is what the terminal holds, if that is known, and is of the same size."""
    return "".join(
        _row(canvas, y)
        for y in range(canvas.height)
        if shown is None
        or shown.theme is not canvas.theme
        or shown.cells[y] != canvas.cells[y]
        or shown.inks[y] != canvas.inks[y]
    )


def _row(canvas: Canvas, y: int) -> str:
    cells, inks, escape = canvas.cells[y], canvas.inks[y], canvas.theme.escape_code
    codes, start = [f"\x1b[{y + 1}H"], 0
    for end in compress(count(1), map(ne, inks, [*inks[1:], None])):  # each run of one ink
        text = "".join(run := cells[start:end])
        if "" in run:
            # Terminals disagree on how wide an emoji is, so each is put in its column by number.
            placed = (f"\x1b[{x + 1}G{cells[x]}" for x in range(start, end) if cells[x].strip())
            text = f"{' ' * (end - start)}{''.join(placed)}\x1b[{end + 1}G"
        codes.append(escape(inks[start]) + text)
        start = end
    return "".join(codes) + "\x1b[0m"
