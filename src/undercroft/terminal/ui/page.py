"""A page is one screen or dialog: it paints itself, and answers keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol, TypeVar

from undercroft.engine.entry import Entry
from undercroft.runs.manager import RunManager
from undercroft.settings.keys import Keymap
from undercroft.settings.values import Settings
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.keyboard import Key, Keyboard

T = TypeVar("T")


class App(Protocol):
    """What a page may ask of the program around it."""

    manager: RunManager
    settings: Settings
    keyboard: Keyboard

    @property
    def leaving(self) -> bool: ...

    def open(self, page: "Page") -> None: ...

    def close(self, page: "Page") -> None:
        """Remove a page and all above it. Closing the last one ends the program."""

    def show_notice(self, text: str) -> None:
        """Tell the player in a dialog, once any slow work is done."""

    def open_league(self, entry: Entry | None, day: str | None = None) -> None:
        """An end screen leads to that page, and it leads to further runs."""

    def reload_settings(self) -> None: ...

    def after(self, seconds: float, then: Callable[[], object]) -> None: ...

    def in_background(self, label: str, slow: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do something slow without freezing the screen. A StorageError is shown to the player."""

    def meanwhile(self, slow: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do something that nothing waits for: neither keys, nor the program's end."""

    def copy_to_clipboard(self, text: str) -> None: ...


class Page(ABC):
    # A floating page is drawn over the one below it.
    floating = False
    # Only a page that takes text hears of a paste. One that takes long text also gets characters
    # that come all at once as a paste, since not every terminal marks one.
    takes_text = takes_long_text = False
    min_size = (60, 20)

    def __init__(self, app: App, entry: Entry | None = None) -> None:
        self.app = app
        self._entry = entry
        self._keymap = app.settings, Keymap(app.settings.bindings, entry)

    @property
    def keymap(self) -> Keymap:
        if (settings := self.app.settings) is not self._keymap[0]:
            self._keymap = settings, Keymap(settings.bindings, self._entry)
        return self._keymap[1]

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def key_hints(self) -> list[tuple[str, str]]:
        """The keys to show on the bottom row, each with what it does."""

    def press(self, key: Key) -> None:
        if key.action in ("back", "leave"):
            self.close()

    def mode(self) -> object:
        """It changes when the page becomes another screen, where a key means something else."""
        return None

    def doubts_repeats(self) -> bool:
        """Whether a key that comes twice must wait, in case it is the first repeat of many."""
        return False

    def on_return(self) -> None:  # noqa: B027
        """The page above has closed."""

    def close(self) -> None:
        self.app.close(self)

    def back_hint(self, label: str = "back") -> tuple[str, str]:
        return self.keymap.keys["leave"], label
