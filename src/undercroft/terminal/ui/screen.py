"""Putting the screen together: the pages in view, the row of keys, or a note that it is small."""

from collections.abc import Callable
from functools import lru_cache

from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.page import Page
from undercroft.terminal.ui.theme import Theme


def paint_screen(
    canvas: Canvas, pages: list[Page], busy: str | None, press: Callable[[str], None]
) -> None:
    if not fits(canvas, pages):
        width, height = _min_size(pages)
        note = f"Too small. Make the window at least {width}x{height}."
        canvas.middle(min(canvas.width, 26), min(canvas.height, 4)).paragraph(0, note, "strong")
        return
    for page in _in_view(pages):
        canvas.links.clear()  # only the top page answers the mouse
        page.paint(canvas.part(0, 0, height=canvas.height - 1))
    row = canvas.part(0, canvas.height - 1)
    key_hints = ((f"{busy}...", ""),) if busy else tuple(pages[-1].key_hints()) if pages else ()
    strip, places = _key_row(key_hints, row.width, row.theme)
    row.blit(0, 0, strip.cells[0], strip.inks[0])

    def click(x: int, _: int) -> None:
        for key, columns in places.items():
            if x in columns:
                press(key)

    row.link(click)


def fits(canvas: Canvas, pages: list[Page]) -> bool:
    width, height = _min_size(pages)
    return canvas.width >= width and canvas.height >= height


def _min_size(pages: list[Page]) -> tuple[int, int]:
    return next((page.min_size for page in _in_view(pages)), Page.min_size)


def _in_view(pages: list[Page]) -> list[Page]:
    return pages[max((n for n, page in enumerate(pages) if not page.floating), default=0) :]


@lru_cache(maxsize=8)
def _key_row(
    key_hints: tuple[tuple[str, str], ...], room: int, theme: Theme
) -> tuple[Canvas, dict[str, range]]:
    """The row, and the columns of each hint that can be clicked in place of its key."""

    def width(gap: int) -> int:
        return sum(len(key) + 1 + len(label) + gap for key, label in key_hints) - gap + 1

    while width(2) > room and len(key_hints) > 2:  # help and leave come last, and always stay
        key_hints = (*key_hints[:-3], *key_hints[-2:])
    row, places = Canvas(room, 1, theme), {}
    row.put(0, 0, " " * room, "bar")
    x, gap = 1, 3 if width(3) < room else 2
    for key, label in key_hints:
        end = row.spans(x, 0, [(key, "accent bar"), (f" {label}", "soft bar")])
        if len(key) == 1 or key in ("Enter", "Space", "Tab"):
            places[key] = range(x, end)
        x = end + gap
    return row, places
