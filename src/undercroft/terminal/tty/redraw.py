"""Turns each canvas into the escape codes that redraw the rows that changed."""

from itertools import groupby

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
    cells, codes, start = canvas.cells[y], [f"\x1b[{y + 1}H"], 0
    for ink, run in groupby(canvas.inks[y]):
        end = start + len(list(run))
        text = "".join(cells[start:end])
        if "" in cells[start:end]:
            # Terminals disagree on how wide an emoji is, so each is put in its column by number.
            placed = (f"\x1b[{x + 1}G{cells[x]}" for x in range(start, end) if cells[x].strip())
            text = f"{' ' * (end - start)}{''.join(placed)}\x1b[{end + 1}G"
        codes.append(canvas.theme.style(ink).render(text))
        start = end
    return "".join(codes)
