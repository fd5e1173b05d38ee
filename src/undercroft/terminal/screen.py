"""Putting the screen together: the pages in view, the row of keys, or a note that it is small."""

from collections.abc import Callable
from functools import partial

from undercroft.terminal.canvas import Canvas
from undercroft.terminal.page import Page


def paint_screen(
    canvas: Canvas, pages: list[Page], busy: str | None, press: Callable[[str], None]
) -> None:
    if not fits(canvas, pages):
        width, height = _least(pages)
        note = f"Too small. Make the window at least {width}x{height}."
        canvas.middle(min(canvas.width, 26), min(canvas.height, 4)).paragraph(0, note, "strong")
        return
    for page in _in_view(pages):
        canvas.links.clear()  # only the top page answers the mouse
        page.paint(canvas.part(0, 0, height=canvas.height - 1))
    row = canvas.part(0, canvas.height - 1)
    row.put(0, 0, " " * row.width, "bar")
    if busy:
        row.put(1, 0, f"{busy}...", "accent bar")
    elif pages:
        _paint_hints(row, pages[-1].hints(), press)


def fits(canvas: Canvas, pages: list[Page]) -> bool:
    width, height = _least(pages)
    return canvas.width >= width and canvas.height >= height


def _least(pages: list[Page]) -> tuple[int, int]:
    return next((page.least for page in _in_view(pages)), Page.least)


def _in_view(pages: list[Page]) -> list[Page]:
    return pages[max((n for n, page in enumerate(pages) if not page.floating), default=0) :]


def _paint_hints(row: Canvas, hints: list[tuple[str, str]], press: Callable[[str], None]) -> None:
    def width(gap: int) -> int:
        return sum(len(key) + 1 + len(label) + gap for key, label in hints) - gap + 1

    while width(2) > row.width and len(hints) > 2:  # help and leave come last, and always stay
        hints = [*hints[:-3], *hints[-2:]]
    gap = 3 if width(3) < row.width else 2
    x = 1
    for key, label in hints:
        if len(key) == 1 or key in ("Enter", "Space", "Tab"):
            click = partial(lambda key, *_: press(key), key)
            row.part(x, 0, len(key) + 1 + len(label)).link(click)
        x = row.spans(x, 0, [(key, "accent bar"), (f" {label}", "soft bar")]) + gap
