"""A page with a row of tabs, and a list to choose from under each."""

from abc import abstractmethod
from functools import partial

from undercroft.engine.entry import Entry
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice, Choices
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page


class TabbedPage(Page):
    def __init__(self, app: App, tabs: list[str], tab: int = 0, entry: Entry | None = None) -> None:
        super().__init__(app, entry)
        self.tabs = tabs
        self.select_tab(tab)

    @abstractmethod
    def list_choices(self) -> list[Choice]:
        """Those of the tab that is selected."""

    def select_tab(self, tab: int) -> None:
        self.tab = tab % len(self.tabs)
        self.choices = Choices(self.list_choices())

    def press(self, key: Key) -> None:
        if key.horizontal or key.name == "tab":
            self.select_tab(self.tab + (key.horizontal or 1))
        elif not self.choices.press(key):
            super().press(key)

    def paint_tabs(self, canvas: Canvas) -> None:
        """If they do not all fit, the row scrolls to show the selected one."""
        x = min(0, canvas.width + 1 - sum(len(name) + 3 for name in self.tabs[: self.tab + 1]))
        for index, name in enumerate(self.tabs):
            label, ink = (f"[{name}]", "accent bar") if index == self.tab else (f" {name} ", "soft")
            canvas.part(x, 0, len(label), 1).button(partial(self.select_tab, index))
            x = canvas.put(x, 0, label, ink) + 1
        if x > canvas.width + 2:
            canvas.right(0, " ▸", "accent")
