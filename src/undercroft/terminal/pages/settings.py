"""The settings screen. Each change is written to the settings file at once."""

from collections.abc import Callable, Iterable
from functools import partial

from undercroft import games
from undercroft.engine.entry import Action
from undercroft.settings.file import reset_keys, store_setting
from undercroft.settings.keys import PRESETS, SHARED_ACTIONS, Keymap
from undercroft.settings.values import THEMES, checked, checked_binding
from undercroft.storage.errors import StorageError
from undercroft.terminal.canvas import Canvas, clipped
from undercroft.terminal.choices import Choice, Choices, paint_tabs
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Page, Shell
from undercroft.terminal.pages.dialogs import Notice, Prompt, confirm

_SWITCHES = {"ascii": "ASCII only", "animation": "Animation", "tips": "First-play tips"}


class SettingsPage(Page):
    """The first tab is for all games, and each of the others has one game's keys."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games = games.entries()
        self._choices = Choices()
        self._turn_to(0)

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.middle(64, 19).box("Settings")
        titles = ["General", *(entry.title for entry in self._games)]
        paint_tabs(inside, titles, self._tab, self._turn_to)
        self._choices.paint(inside.part(0, 2, height=inside.height - 4))
        inside.put(
            0,
            inside.height - 1,
            clipped(f"Kept in {self.shell.manager.store.settings_path}", inside.width),
            "soft",
        )

    def hints(self) -> list[tuple[str, str]]:
        return [("←→", "tab"), ("↑↓", "select"), ("Enter", "change"), self.back_hint()]

    def press(self, key: Key) -> None:
        if key.action in ("left", "right") or key.name == "tab":
            step = -1 if key.action == "left" else 1
            self._turn_to((self._tab + step) % (len(self._games) + 1))
        elif not self._choices.press(key):
            super().press(key)

    def _turn_to(self, tab: int) -> None:
        self._tab, self._choices.index = tab, 0
        self._list_choices()

    def _list_choices(self) -> None:
        if self._tab:
            entry = self._games[self._tab - 1]
            keymap = Keymap(self.shell.settings.bindings, entry)
            self._choices.replace(self._keys(entry.actions, keymap))
        else:
            self._choices.replace([*self._general(), *self._keys(SHARED_ACTIONS, self.keymap)])

    def _general(self) -> list[Choice]:
        now = self.shell.settings
        choices = [
            Choice("Name", self._ask_name, now.name),
            Choice("Theme", partial(self._store, "theme", _after(now.theme, THEMES)), now.theme),
        ]
        for name, label in _SWITCHES.items():
            on = getattr(now, name)
            choices.append(Choice(label, partial(self._store, name, not on), "on" if on else "off"))
        return [
            *choices,
            Choice("Key preset", self._next_preset, now.preset),
            Choice("Reset keys", self._ask_reset, f"{len(now.keys) or 'none'} changed"),
        ]

    def _keys(self, actions: Iterable[Action], keymap: Keymap) -> list[Choice]:
        names = (action.name for action in actions)
        return [Choice(f"Key: {n}", partial(self._ask_key, n), keymap.keys[n]) for n in names]

    def _store(self, name: str, value: str | bool, table: str | None = None) -> None:
        self._change(partial(store_setting, self.shell.manager.store, name, value, table))

    def _change(self, write: Callable[[], object]) -> None:
        known = self.shell.settings.mistakes
        try:
            write()
        except StorageError as error:
            self.shell.open(Notice(self.shell, [str(error)]))
        self.shell.reload_settings()
        if news := [mistake for mistake in self.shell.settings.mistakes if mistake not in known]:
            self.shell.open(Notice(self.shell, news))
        self._list_choices()

    def _next_preset(self) -> None:
        self._store("preset", _after(self.shell.settings.preset, PRESETS))

    def _ask_reset(self) -> None:
        text = "Put every key of every game back to the preset's?"
        confirm(
            self.shell, text, partial(self._change, partial(reset_keys, self.shell.manager.store))
        )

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
