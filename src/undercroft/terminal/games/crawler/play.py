"""Dungeon Crawler's keys, and what interrupts play: a duel, and the choice of an item."""

from functools import partial

from undercroft.engine.commands import Refused
from undercroft.engine.events import Dueled
from undercroft.engine.frame import Frame
from undercroft.runs.run import Run
from undercroft.terminal.canvas import Canvas
from undercroft.terminal.games.crawler import items
from undercroft.terminal.games.crawler.duel import Duel
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Shell
from undercroft.terminal.pages.play import Play
from undercroft.terminal.view import Scene, View


class CrawlerPlay(Play):
    def __init__(self, shell: Shell, run: Run, view: View) -> None:
        super().__init__(shell, run, view)
        self._settled = run.frame
        # While dice are rolling, the arena stays as it was, so as not to give the result away.
        self._before_duel: Frame | None = None
        self._tray: items.Tray | None = None
        # Whether the tray is one that the player opened, and so can close.
        self._opened = False
        self._close_tray()

    def scene(self) -> Scene:
        if self._before_duel or self._tray:
            unranked = self.run.unranked is not None
            return Scene(self._before_duel or self.run.frame, unranked=unranked)
        return super().scene()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._tray and not self._before_duel:
            self._tray.paint(canvas)

    def hints(self) -> list[tuple[str, str]]:
        return [*self.own_hints(), self.back_hint()] if self._opened else super().hints()

    def own_hints(self) -> list[tuple[str, str]]:
        return self._tray.hints() if self._tray else super().own_hints()

    def press(self, key: Key) -> None:
        if self._opened and key.action in ("leave", "back", "backpack"):
            self._close_tray()
        else:
            super().press(key)

    def act(self, key: Key) -> None:
        if self._tray:
            self._tray.choices.press(key)
        elif key.action != "backpack":
            super().act(key)
        elif self.run.frame.inventory:
            self._open_tray(items.backpack(self))
        else:
            self.remark = "Your backpack is empty. You choose an item after each level.", "soft"

    def startles(self, before: Frame, after: Frame) -> bool:
        """Stop after any item, and before going on into danger or into any monster."""
        ahead = tuple(2 * now - was for was, now in zip(before.you, after.you, strict=True))
        risky = [*after.marks["danger"], *((other.x, other.y) for other in after.others)]
        return ahead in risky or bool(self._tray or after.offers)

    def refused(self, refusal: Refused) -> None:
        self._close_tray()
        super().refused(refusal)

    def settle(self) -> None:
        self._close_tray()
        self._show_duels([event for event in self.run.frame.events if isinstance(event, Dueled)])

    def _open_tray(self, tray: items.Tray) -> None:
        self._tray, self._opened = tray, True
        self.shell.keyboard.halt()

    def _close_tray(self) -> None:
        self._tray = items.offer(self, self._open_tray) if self.run.frame.offers else None
        self._opened = False

    def _show_duels(self, duels: list[Dueled]) -> None:
        if duels:
            self._before_duel = self._settled
            self.shell.open(Duel(self.shell, duels[0], partial(self._show_duels, duels[1:])))
            return
        self._before_duel, self._settled = None, self.run.frame
        super().settle()
