"""Dungeon Crawler's keys, and what interrupts play: a duel, and the choice of an item."""

from functools import partial

from undercroft.engine.events import Dueled
from undercroft.engine.frame import Frame
from undercroft.runs.run import Run
from undercroft.terminal.canvas import Canvas
from undercroft.terminal.games.crawler.duel import Duel
from undercroft.terminal.games.crawler.items import Offer, open_backpack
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
        self._offer = Offer(self) if run.frame.offers else None

    def scene(self) -> Scene:
        if self._before_duel or self._offer:
            return Scene(self._before_duel or self.run.frame)
        return super().scene()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._offer:
            self._offer.paint(canvas)

    def own_hints(self) -> list[tuple[str, str]]:
        return self._offer.hints() if self._offer else super().own_hints()

    def act(self, key: Key) -> None:
        if self._offer:
            self._offer.press(key)
        elif key.action == "backpack":
            open_backpack(self)
        else:
            super().act(key)

    def startles(self, before: Frame, after: Frame) -> bool:
        """Stop before going on into danger, or into any monster."""
        ahead = tuple(2 * now - was for was, now in zip(before.you, after.you, strict=True))
        risky = [*after.marks["danger"], *((other.x, other.y) for other in after.others)]
        return ahead in risky or after.status["phase"] != before.status["phase"]

    def settle(self) -> None:
        self._offer = None
        self._show_duels([event for event in self.run.frame.events if isinstance(event, Dueled)])

    def _show_duels(self, duels: list[Dueled]) -> None:
        if duels:
            self._before_duel = self._settled
            self.shell.open(Duel(self.shell, duels[0], partial(self._show_duels, duels[1:])))
            return
        self._before_duel, self._settled = None, self.run.frame
        self._offer = Offer(self) if self.run.frame.offers else None
        super().settle()
