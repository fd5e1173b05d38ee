"""Rogue's keys and mouse."""

from collections.abc import Callable

from undercroft.engine.grid import Point, manhattan
from undercroft.runs.timeline import timeline_of
from undercroft.terminal.games.rogue.backpack import POCKETS, Backpack
from undercroft.terminal.keyboard import Key
from undercroft.terminal.pages.play import Play
from undercroft.terminal.pages.reader import log_page

# The most useful first, since a narrow window drops the last.
_ON_KEY_ROW = ("explore", "fight", "eat", "wield", "backpack", "exit", "look", "wait", "log")


class RoguePlay(Play):
    def own_hints(self) -> list[tuple[str, str]]:
        keys, names = self.keymap.keys, (*_ON_KEY_ROW, *POCKETS)
        hints = [(keys[name], "pack" if name == "backpack" else name) for name in names]
        return [(self.keymap.moves, "move"), *hints]

    def act(self, key: Key) -> None:
        if key.shifted_arrow:
            self.send(f"run {key.shifted_arrow}", held=key.held)
        elif key.action == "backpack" or key.action in POCKETS:
            self.shell.open(Backpack(self, POCKETS.get(key.action)))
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
        shell, run = self.shell, self.run
        shell.work(
            "Reading",
            lambda: timeline_of(run.recording()).log,
            lambda log: shell.open(log_page(shell, run.entry, log)),
        )
