"""A list to choose from, by keys or mouse."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from undercroft.terminal.ui.canvas import Canvas, clipped
from undercroft.terminal.ui.keyboard import Key

PAGE = 10
WHEEL = 3


class Choice(NamedTuple):
    """A label that begins with a digit and two spaces is chosen by that digit too."""

    label: str
    act: Callable[[], object]
    note: str = ""
    ticked: bool = False


class Choices:
    def __init__(self, choices: list[Choice] | None = None) -> None:
        self.all = choices or []
        self.index = 0
        self._top = 0

    def replace(self, choices: list[Choice]) -> None:
        self.all = choices
        self.index = max(0, min(self.index, len(choices) - 1))

    def press(self, key: Key, *, across: bool = False) -> bool:
        """Returns whether the key was one of the list's."""
        if not self.all:
            return False
        numbered = [each for each in self.all if each.label.startswith(f"{key.digit}  ")]
        if numbered:
            numbered[0].act()
            return True
        if key.action == "choose":
            self.all[self.index].act()
            return True
        way = {"left": "up", "right": "down"}.get(key.action or "") if across else None
        if step := {"up": -1, "down": 1}.get(way or key.action or ""):
            self.index = (self.index + step) % len(self.all)
        elif (index := scrolled_index(self.index, len(self.all), key)) is not None:
            self.index = index
        else:
            return False
        return True

    def paint(self, canvas: Canvas) -> None:
        """One a row, scrolled to keep the chosen one in view."""
        self._top = max(min(self._top, self.index), self.index - canvas.height + 1)
        noted = [len(choice.label) for choice in self.all if choice.note]
        column = max(noted, default=0) + 5
        for y, choice in enumerate(self.all[self._top : self._top + canvas.height]):
            chosen = self._top + y == self.index
            row = canvas.part(0, y, height=1)
            ink = "chosen" if chosen else ""
            row.put(0, 0, f" {'▸' if chosen else ' '} {choice.label}".ljust(row.width), ink)
            tick = ("done: " if canvas.theme.ascii else "✓ ") if choice.ticked else ""
            row.put(column, 0, clipped(tick + choice.note, row.width - column), ink or "soft")
            self._link(row, self._top + y)
        if self._top:
            canvas.right(0, "↑", "accent")
        if self._top + canvas.height < len(self.all):
            canvas.right(canvas.height - 1, "↓", "accent")

    def paint_across(self, canvas: Canvas) -> None:
        """As buttons side by side, going on in the next row if need be."""
        x, y = 0, 0
        for index, choice in enumerate(self.all):
            chosen = index == self.index
            label = f"[{choice.label}]" if chosen else f" {choice.label} "
            if x + len(label) > canvas.width:
                x, y = 0, y + 1
            self._link(canvas.part(x, y, len(label), 1), index)
            x = canvas.put(x, y, label, "chosen" if chosen else "bar") + 1

    def _link(self, canvas: Canvas, index: int) -> None:
        def hover(*_: int) -> None:
            self.index = index

        def click(*_: int) -> None:
            hover()
            self.all[index].act()

        canvas.link(click, hover)


def scrolled_index(index: int, count: int, key: Key, page: int = PAGE) -> int | None:
    """Where a key that scrolls leads, in a list of `count`; None for any other key."""
    steps = {"pageup": -page, "pagedown": page, "home": -count, "end": count}
    steps |= {"wheel-up": -WHEEL, "wheel-down": WHEEL}
    step = steps.get(key.name) or {"up": -1, "down": 1}.get(key.action or "")
    return None if step is None else max(0, min(count - 1, index + step))


def paint_tabs(
    canvas: Canvas, names: list[str], chosen: int, select: Callable[[int], object]
) -> None:
    x = 0
    for index, name in enumerate(names):
        label = f"[{name}]" if index == chosen else f" {name} "
        canvas.part(x, 0, len(label), 1).link(partial(lambda index, *_: select(index), index))
        x = canvas.put(x, 0, label, "accent bar" if index == chosen else "soft") + 1
