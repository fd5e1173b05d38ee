"""A page of text that scrolls."""

from collections.abc import Callable

from undercroft.engine.entry import Entry
from undercroft.terminal.ui.canvas import Canvas, Span, clamped
from undercroft.terminal.ui.choices import scroll_step
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

WIDTH = 96

Line = list[Span]


class TextPage(Page):
    """`lines` lays the text out for a canvas. The key of the action `opener` closes it again."""

    def __init__(
        self,
        app: App,
        entry: Entry,
        title: str,
        lines: Callable[[Canvas], list[Line]],
        opener: str,
        top: int = 0,
    ) -> None:
        super().__init__(app, entry)
        self._title, self._lay_out, self._opener, self._top = title, lines, opener, top
        self._lines: list[Line] = []
        self._width = self._height = 0

    def paint(self, canvas: Canvas) -> None:
        frame = canvas.middle(WIDTH, canvas.height)
        inside = frame.box(self._title)
        if inside.width != self._width:
            self._lines = self._lay_out(inside)
        self._width, self._height = inside.width, inside.height
        last_top = len(self._lines) - inside.height
        self._top = clamped(self._top, 0, last_top)
        for y, line in enumerate(self._lines[self._top : self._top + inside.height]):
            inside.spans(0, y, line)
        if self._top < last_top:
            frame.put(frame.width - 11, frame.height - 1, " ↓ more ", "accent")

    def key_hints(self) -> list[tuple[str, str]]:
        return [("↑↓", "scroll"), ("PgUp PgDn", "page"), self.back_hint()]

    def press(self, key: Key) -> None:
        if step := scroll_step(key, len(self._lines), self._height - 1):
            self._top = max(0, self._top + step)
        elif key.action in ("choose", self._opener):
            self.close()
        else:
            super().press(key)
