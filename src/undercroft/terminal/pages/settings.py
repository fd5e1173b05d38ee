"""The settings screen. Each change is written to the settings file at once."""

from collections.abc import Callable, Iterable
from functools import partial

from undercroft import games
from undercroft.engine.entry import Action
from undercroft.settings.file import reset_keys, store_setting
from undercroft.settings.keys import PRESETS, SHARED_ACTIONS, Keymap
from undercroft.settings.values import THEMES, checked, checked_binding
from undercroft.storage.errors import StorageError
from undercroft.terminal.ui.canvas import Canvas, clipped
from undercroft.terminal.ui.choices import Choice, Choices, paint_tabs
from undercroft.terminal.ui.dialogs import Notice, Prompt, confirm
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

_SWITCHES = {"ascii": "ASCII only", "animation": "Animation", "tips": "First-play tips"}


class SettingsPage(Page):
    """The first tab is for all games, and each of the others has one game's keys."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = games.entries()
        self._choices = Choices()
        self._select_tab(0)

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.middle(64, 19).box("Settings")
        titles = ["General", *(entry.title for entry in self._games)]
        paint_tabs(inside, titles, self._tab, self._select_tab)
        self._choices.paint(inside.part(0, 2, height=inside.height - 4))
        inside.put(
            0,
            inside.height - 1,
            clipped(f"Kept in {self.app.manager.store.settings_path}", inside.width),
            "soft",
        )

    def key_hints(self) -> list[tuple[str, str]]:
        return [("←→", "tab"), ("↑↓", "select"), ("Enter", "change"), self.back_hint()]

    def press(self, key: Key) -> None:
        if key.action in ("left", "right") or key.name == "tab":
            step = -1 if key.action == "left" else 1
            self._select_tab((self._tab + step) % (len(self._games) + 1))
        elif not self._choices.press(key):
            super().press(key)

    def _select_tab(self, tab: int) -> None:
        self._tab, self._choices.index = tab, 0
        self._list_choices()

    def _list_choices(self) -> None:
        if self._tab:
            entry = self._games[self._tab - 1]
            keymap = Keymap(self.app.settings.bindings, entry)
            self._choices.replace(self._keys(entry.actions, keymap))
        else:
            self._choices.replace([*self._general(), *self._keys(SHARED_ACTIONS, self.keymap)])

    def _general(self) -> list[Choice]:
        now = self.app.settings
        choices = [
            Choice("Name", self._ask_name, now.name),
            Choice("Theme", partial(self._store, "theme", _next_of(now.theme, THEMES)), now.theme),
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
        self._change(partial(store_setting, self.app.manager.store, name, value, table))

    def _change(self, write: Callable[[], object]) -> None:
        known = self.app.settings.mistakes
        try:
            write()
        except StorageError as error:
            self.app.open(Notice(self.app, [str(error)]))
        self.app.reload_settings()
        if added := [mistake for mistake in self.app.settings.mistakes if mistake not in known]:
            self.app.open(Notice(self.app, added))
        self._list_choices()

    def _next_preset(self) -> None:
        self._store("preset", _next_of(self.app.settings.preset, PRESETS))

    def _ask_reset(self) -> None:
        text = "Put every key of every game back to the preset's?"
        confirm(self.app, text, partial(self._change, partial(reset_keys, self.app.manager.store)))

    def _ask_name(self) -> None:
        def accept(typed: str) -> None:
            self._store("name", checked("name", typed))

        self.app.open(Prompt(self.app, "Name", "Your name on the leaderboards.", accept))

    def _ask_key(self, action: str) -> None:
        def accept(typed: str) -> None:
            self._store(action, checked_binding(self.app.settings, action, typed), "keys")

        self.app.open(
            Prompt(self.app, f"Key for {action}", "Type a letter or sign.", accept, one_key=True)
        )


def _next_of(value: str, choices: Iterable[str]) -> str:
    ring = list(choices)
    return ring[(ring.index(value) + 1) % len(ring)]
