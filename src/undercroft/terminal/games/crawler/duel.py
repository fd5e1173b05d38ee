"""A duel, shown roll by roll. The rules have decided it already."""

from collections.abc import Callable

from undercroft.engine.events import Dueled
from undercroft.terminal.games.crawler.view import SIDEBAR
from undercroft.terminal.ui.canvas import Canvas, Span
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

TICK = 0.08
# Each roll lasts ROLL ticks: the monster's die lands first, then yours.
THEIRS_LANDS, YOURS_LANDS, ROLL = 6, 12, 24

_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # places on a 3x3 face
_TUMBLE = (3, 6, 2, 5, 1, 4)


class Duel(Page):
    floating = True

    def __init__(self, app: App, duel: Dueled, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._duel, self._then = duel, then
        self._last_tick = (len(duel.rolls) - 1) * ROLL + YOURS_LANDS
        self._tick = 0 if app.settings.animation else self._last_tick
        app.keyboard.ignore_held_key()
        app.after(TICK, self._roll_on)

    def paint(self, canvas: Canvas) -> None:
        roll, tick = divmod(self._tick, ROLL)
        yours, theirs = self._duel.rolls[roll]
        arena = canvas.part(0, 0, canvas.width - SIDEBAR)
        inside = arena.middle(44, 13).box(f"Duel with the {self._duel.who}", "gold")
        dice = (("You", yours, YOURS_LANDS, 4), (self._duel.who.title(), theirs, THEIRS_LANDS, 25))
        for name, pips, lands, x in dice:
            landed = tick >= lands
            side = inside.part(x, 1, 11)
            side.centre(0, name, "strong")
            _paint_die(side.part(0, 1, 11, 5), pips if landed else _TUMBLE[(tick + x) % 6], landed)
            side.centre(6, f"rolled {pips}" if landed else "", "strong")
        if tick >= YOURS_LANDS:
            inside.centre(9, *_verdict(yours, theirs))
        if roll:
            ties = ", ".join(f"{a}-{b}" for a, b in self._duel.rolls[:roll])
            inside.centre(10, f"Tied before: {ties}", "soft")
        canvas.button(self._skip)

    def key_hints(self) -> list[tuple[str, str]]:
        return [("Enter", "go on") if self._tick == self._last_tick else ("Any key", "skip ahead")]

    def press(self, key: Key) -> None:
        """A step never closes it, so no run of steps can go on into an arena not yet seen."""
        self.app.keyboard.ignore_held_key()
        if key.action not in ("choose", "back"):
            self._tick = self._last_tick
        if key.action in ("choose", "back", "leave"):
            self._skip()

    def _skip(self) -> None:
        if self._tick < self._last_tick:
            self._tick = self._last_tick
        else:
            self.close()
            self._then()

    def _roll_on(self) -> None:
        if self._tick < self._last_tick:
            self._tick += 1
            self.app.after(TICK, self._roll_on)


def _verdict(yours: int, theirs: int) -> Span:
    if yours == theirs:
        return " A tie. Again! ", "duel"
    return (" You win! ", "prey") if yours > theirs else (" You lose. ", "deadly")


def _paint_die(canvas: Canvas, pips: int, landed: bool) -> None:
    face = canvas.box(ink="strong" if landed else "faint")
    for place in map(int, _PIPS[pips - 1]):
        face.put(place % 3 * 3, place // 3, "●", "gold" if landed else "soft")
