"""Dungeon Crawler's keys, and what interrupts play: a duel, and the choice of an item."""

from functools import partial

from undercroft.engine.events import Dueled
from undercroft.engine.frame import Frame, Slot
from undercroft.runs.run import Run
from undercroft.settings.keys import KEYPAD
from undercroft.terminal.canvas import Canvas
from undercroft.terminal.games.crawler import items
from undercroft.terminal.games.crawler.duel import Duel
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Shell
from undercroft.terminal.pages.play import Navigation, Play
from undercroft.terminal.view import Scene, View


class CrawlerPlay(Play):
    def __init__(self, shell: Shell, run: Run, view: View, navigation: Navigation) -> None:
        super().__init__(shell, run, view, navigation)
        self._settled = run.frame
        # While dice are rolling, the arena stays as it was, so as not to give the result away.
        self._before_duel: Frame | None = None
        self._tray: items.Tray | None = None
        # Whether the tray is one that the player opened, and so can close.
        self._opened = False
        self._close_tray()

    def scene(self) -> Scene:
        if self._before_duel or self._tray:
            unranked, unsaved = self.run.unranked is not None, self.run.warning is not None
            return Scene(self._before_duel or self.run.frame, unranked=unranked, unsaved=unsaved)
        scene = super().scene()
        # A terminal sends the same 2 for the top row and the keypad, where it is a step.
        opener = self.keymap.keys["backpack"]
        digits = [str(slot.number) for slot in scene.frame.inventory]
        scene.item_keys = tuple(f"{opener} {d}" if d in KEYPAD else d for d in digits)
        scene.use = self._use
        return scene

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
        elif key.action is None:
            for slot in self.run.frame.inventory:
                if slot.number == key.digit and not key.held:
                    self._use(slot)
        elif key.action != "backpack":
            super().act(key)
        elif self.run.frame.inventory:
            self._open_tray(items.backpack(self))
        else:
            self.remark = "Your backpack is empty. You choose an item after each level.", "soft"

    def send(self, intent: str, *, held: bool = False, confirmed: bool = False) -> None:
        if self._tray:
            self.shell.keyboard.halt()  # on a keypad, the digit would go on to be a step
            self._close_tray()
        super().send(intent, held=held, confirmed=confirmed)

    def settle(self) -> None:
        self._close_tray()
        if self._tray:
            self.shell.keyboard.halt()
        self._show_duels([event for event in self.run.frame.events if isinstance(event, Dueled)])

    def _use(self, slot: Slot) -> None:
        self.send(f"use {slot.number}")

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
