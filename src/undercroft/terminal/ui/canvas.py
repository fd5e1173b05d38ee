"""A grid of inked cells to draw on. There is no markup, and text must be printable already."""

import textwrap
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, Self

from rich.cells import cell_len

from undercroft.terminal.ui.theme import Theme

Span = tuple[str, str]  # text and ink


class Link(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    click: Callable[[int, int], object]
    hover: Callable[[int, int], object] | None


class Canvas:
    """A wide character fills two cells, of which the second holds an empty string."""

    def __init__(self, width: int, height: int, theme: Theme) -> None:
        self.width, self.height, self.theme = width, height, theme
        self.left = self.top = 0
        self.cells = [[" "] * width for _ in range(height)]
        self.inks = [[""] * width for _ in range(height)]
        self.links: list[Link] = []

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> Self:
        """A window on this canvas, with its own origin. Drawing is clipped to it."""
        part = object.__new__(type(self))
        part.cells, part.inks = self.cells, self.inks
        part.theme, part.links = self.theme, self.links
        part.left, part.top = self.left + x, self.top + y
        part.width = max(0, min(self.width if width is None else width, self.width - x))
        part.height = max(0, min(self.height if height is None else height, self.height - y))
        return part

    def middle(self, width: int, height: int) -> Self:
        x, y = max(0, self.width - width) // 2, max(0, self.height - height) // 2
        return self.part(x, y, width, height)

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """Write on one row, and return the column after the text."""
        cells = _cells_of(text, self.theme)
        self.blit(x, y, cells, [ink] * len(cells))
        return x + len(cells)

    def blit(self, x: int, y: int, cells: list[str], inks: list[str]) -> None:
        """Write cells as they are, each with its ink."""
        first, last = max(0, -x), min(len(cells), self.width - x)
        if not 0 <= y < self.height or first >= last:
            return
        row, start, end = self.cells[self.top + y], self.left + x + first, self.left + x + last
        if not row[start]:  # half of a wide character is worse than none
            row[start - 1] = " "
        if end < len(row) and not row[end]:
            row[end] = " "
        row[start:end] = cells[first:last]
        row[start] = row[start] or " "
        if last < len(cells) and not cells[last]:
            row[end - 1] = " "
        self.inks[self.top + y][start:end] = inks[first:last]

    def spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        cells: list[str] = []
        inks: list[str] = []
        for text, ink in spans:
            cells += (more := _cells_of(text, self.theme))
            inks += [ink] * len(more)
        self.blit(x, y, cells, inks)
        return x + len(cells)

    def centre(self, y: int, text: str, ink: str = "") -> None:
        self.put(max(0, self.width - cell_len(text)) // 2, y, text, ink)

    def right(self, y: int, text: str, ink: str = "") -> None:
        self.put(self.width - cell_len(text), y, text, ink)

    def paragraph(self, y: int, text: str, ink: str = "") -> int:
        """Write wrapped text, and return the row after it."""
        for row, line in enumerate(lines := wrapped(text, self.width), y):
            self.put(0, row, line, ink)
        return y + len(lines)

    def rule(self, y: int, title: str = "") -> None:
        self.put(0, y, "─" * self.width, "faint")
        self.put(2, y, title and f" {title} ", "accent")

    def meter(self, x: int, y: int, width: int, value: int, most: int, ink: str) -> int:
        """A bar that is empty only at nothing, and full only at `most`."""
        share = -(-value * width // max(1, most))
        full = width if value >= most else clamped(share, 0, width - 1)
        return self.spans(x, y, [("█" * full, ink), ("░" * (width - full), "faint")])

    def box(self, title: str = "", ink: str = "faint") -> Self:
        """Clear and frame this canvas, and return the room inside."""
        inner = self.width - 2
        for y in range(1, self.height - 1):
            self.spans(0, y, [("│", ink), (" " * inner, ""), ("│", ink)])
        self.put(0, 0, f"╭{'─' * inner}╮", ink)
        self.put(0, self.height - 1, f"╰{'─' * inner}╯", ink)
        if title:
            self.put(2, 0, f" {title} ", "accent")
        return self.part(2, 1, self.width - 4, self.height - 2)

    def link(
        self,
        click: Callable[[int, int], object],
        hover: Callable[[int, int], object] | None = None,
    ) -> None:
        """Make this canvas answer to the mouse, which is reported from its origin."""
        self.links.append(Link(self.left, self.top, self.width, self.height, click, hover))

    def button(self, act: Callable[[], object]) -> None:
        self.link(lambda *_: act())


@lru_cache(maxsize=512)
def _cells_of(text: str, theme: Theme) -> list[str]:
    text = theme.glyphs(text)
    if theme.ascii or text.isascii():
        return list(text.encode("ascii", "replace").decode())
    cells: list[str] = []
    for character in text:
        width = cell_len(character)
        if width:
            cells += [character, ""][:width]
        elif cells and cells[-1] and cell_len(cells[-1] + character) == 1:
            cells[-1] += character  # an accent
    return cells


@lru_cache(maxsize=256)
def wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, max(1, width), break_on_hyphens=False)


def clamped(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def clipped(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    text = text[:width]
    while text and cell_len(text) >= width:
        text = text[:-1]
    return text + "…"
