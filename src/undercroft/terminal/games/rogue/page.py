"""Rogue's keys and mouse."""

from collections.abc import Callable

from undercroft.engine.grid import Point, manhattan
from undercroft.runs.timeline import timeline_of
from undercroft.terminal.games.rogue.backpack import POCKETS, Backpack
from undercroft.terminal.play.help import log_page
from undercroft.terminal.play.page import PlayPage
from undercroft.terminal.ui.keyboard import Key

# The most useful first, since a narrow window drops the last.
_ON_KEY_ROW = ("explore", "fight", "eat", "wield", "backpack", "exit", "look", "wait", "log")


class RoguePage(PlayPage):
    def game_key_hints(self) -> list[tuple[str, str]]:
        keys, names = self.keymap.keys, (*_ON_KEY_ROW, *POCKETS)
        key_hints = [(keys[name], "pack" if name == "backpack" else name) for name in names]
        return [(self.keymap.moves, "move"), *key_hints]

    def act(self, key: Key) -> None:
        if key.shifted_arrow:
            self.send(f"run {key.shifted_arrow}", held=key.held)
        elif key.action == "backpack" or key.action in POCKETS:
            self.app.open(Backpack(self, POCKETS.get(key.action)))
        elif key.action == "log":
            self._open_log()
        else:
            super().act(key)

    def look(self, travel: Callable[[Point], object] | None = None) -> None:
        super().look(self.click)

    def click(self, tile: Point) -> None:
        if manhattan(tile, self.run.frame.you) == 1:
            super().click(tile)
        else:
            self.send(f"travel {tile[0]} {tile[1]}")

    def _open_log(self) -> None:
        app, run = self.app, self.run
        app.in_background(
            "Reading",
            lambda: timeline_of(run.recording()).log,
            lambda log: app.open(log_page(app, run.entry, log)),
        )
