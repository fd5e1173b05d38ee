"""The settings screen. Each change is written to the settings file at once."""

from collections.abc import Iterable
from functools import partial

from undercroft.settings.file import settings_path, store_setting
from undercroft.settings.keys import PRESETS, all_actions
from undercroft.settings.values import THEMES, checked, checked_binding
from undercroft.storage.errors import StorageError
from undercroft.terminal.canvas import Canvas, clipped
from undercroft.terminal.choices import Choice, Choices
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Page, Shell
from undercroft.terminal.pages.dialogs import Notice, Prompt

_SWITCHES = {"ascii": "ASCII only", "animation": "Animation", "tips": "First-play tips"}


class SettingsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._choices = Choices()
        self._list_choices()

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.middle(64, len(self._choices.all) + 4).box("Settings")
        self._choices.paint(inside.part(0, 0, height=inside.height - 2))
        inside.put(
            0, inside.height - 1, clipped(f"Kept in {settings_path()}", inside.width), "soft"
        )

    def hints(self) -> list[tuple[str, str]]:
        return [("↑↓", "select"), ("Enter", "change"), self.back_hint()]

    def press(self, key: Key) -> None:
        if not self._choices.press(key):
            super().press(key)

    def _list_choices(self) -> None:
        now = self.shell.settings
        choices = [
            Choice("Name", self._ask_name, now.name),
            Choice("Theme", partial(self._store, "theme", _after(now.theme, THEMES)), now.theme),
        ]
        for name, label in _SWITCHES.items():
            on = getattr(now, name)
            choices.append(Choice(label, partial(self._store, name, not on), "on" if on else "off"))
        choices.append(Choice("Key preset", self._next_preset, now.preset))
        choices += [
            Choice(
                f"  Key: {name}", partial(self._ask_key, name), now.bindings.get(name, action.key)
            )
            for name, action in all_actions().items()
        ]
        self._choices.replace(choices)

    def _store(self, name: str, value: str | bool, table: str | None = None) -> None:
        known = self.shell.settings.mistakes
        try:
            store_setting(name, value, table)
        except StorageError as error:
            self.shell.open(Notice(self.shell, [str(error)]))
        self.shell.reload_settings()
        if news := [mistake for mistake in self.shell.settings.mistakes if mistake not in known]:
            self.shell.open(Notice(self.shell, news))
        self._list_choices()

    def _next_preset(self) -> None:
        self._store("preset", _after(self.shell.settings.preset, PRESETS))

    def _ask_name(self) -> None:
        def accept(typed: str) -> None:
            self._store("name", checked("name", typed))

        self.shell.open(Prompt(self.shell, "Name", "Your name on the leaderboards.", accept))

    def _ask_key(self, action: str) -> None:
        def accept(typed: str) -> None:
            self._store(action, checked_binding(self.shell.settings, action, typed), "keys")

        self.shell.open(
            Prompt(self.shell, f"Key for {action}", "Type a letter or sign.", accept, one_key=True)
        )


def _after(value: str, choices: Iterable[str]) -> str:
    ring = list(choices)
    return ring[(ring.index(value) + 1) % len(ring)]
