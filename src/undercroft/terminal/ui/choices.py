"""A list to choose from, by keys or mouse."""

from collections.abc import Callable
from typing import NamedTuple

from undercroft.terminal.ui.canvas import Canvas, clamped, clipped
from undercroft.terminal.ui.keyboard import Key

PAGE = 10
WHEEL = 3


class Choice(NamedTuple):
    """A label that begins with a digit and two spaces is chosen by that digit too."""

    label: str
    act: Callable[[], object]
    note: str = ""
    ticked: bool = False
    prominent: bool = False


class Choices:
    def __init__(self, choices: list[Choice]) -> None:
        self.all = choices
        self.index = 0
        self.top = 0

    def replace(self, choices: list[Choice]) -> None:
        self.all = choices
        self.index = clamped(self.index, 0, len(choices) - 1)

    def press(self, key: Key, *, across: bool = False) -> bool:
        """Returns whether the key was one of the list's."""
        if not self.all:
            return False
        for each in self.all:
            if each.label.startswith(f"{key.digit}  "):
                each.act()
                return True
        step = key.horizontal if across and key.horizontal else key.vertical
        if key.action == "choose":
            self.all[self.index].act()
        elif step:
            self.index = (self.index + step) % len(self.all)
        elif step := scroll_step(key, len(self.all)):
            self.index = clamped(self.index + step, 0, len(self.all) - 1)
        else:
            return False
        return True

    def paint(self, canvas: Canvas) -> None:
        """One a row, scrolled to keep the chosen one in view."""
        self.top = clamped(self.top, self.index - canvas.height + 1, self.index)
        noted = [len(choice.label) for choice in self.all if choice.note]
        column = max(noted, default=0) + 5
        for y, choice in enumerate(self.all[self.top : self.top + canvas.height]):
            chosen = self.top + y == self.index
            row = canvas.part(0, y, height=1)
            ink = "chosen" if chosen else ""
            row.put(0, 0, f" {'▸' if chosen else ' '} {choice.label}".ljust(row.width), ink)
            tick = ("done: " if canvas.theme.ascii else "✓ ") if choice.ticked else ""
            row.put(column, 0, clipped(tick + choice.note, row.width - column), ink or "soft")
            self._link(row, self.top + y)
        if self.top:
            canvas.right(0, "↑", "accent")
        if self.top + canvas.height < len(self.all):
            canvas.right(canvas.height - 1, "↓", "accent")

    def paint_across(self, canvas: Canvas) -> None:
        """As buttons side by side, in more rows if there are any. Else the row scrolls."""
        x, y = 0, 0
        if canvas.height == 1:
            canvas.put(0, 0, " " * canvas.width)
            x = min(0, canvas.width + 1 - sum(len(c.label) + 3 for c in self.all[: self.index + 1]))
        for index, choice in enumerate(self.all):
            chosen = index == self.index
            label = f"[{choice.label}]" if chosen else f" {choice.label} "
            if x + len(label) > canvas.width and y + 1 < canvas.height:
                x, y = 0, y + 1
            self._link(canvas.part(x, y, len(label), 1), index)
            ink = "chosen" if chosen else "prominent" if choice.prominent else "bar"
            x = canvas.put(x, y, label, ink) + 1

    def _link(self, canvas: Canvas, index: int) -> None:
        def hover(*_: int) -> None:
            self.index = index

        def click(*_: int) -> None:
            hover()
            self.all[index].act()

        canvas.link(click, hover)


def scroll_step(key: Key, count: int, page: int = PAGE) -> int:
    """How far a key scrolls a list of `count` rows, if at all."""
    steps = {"pageup": -page, "pagedown": page, "home": -count, "end": count}
    steps |= {"wheel-up": -WHEEL, "wheel-down": WHEEL}
    return steps.get(key.name, key.vertical)
