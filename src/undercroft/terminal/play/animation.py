"""What moves on screen after a command: a walk of many steps, and the flash of a blow."""

from functools import partial

from undercroft.engine.events import Attacked, Hurt, Landed
from undercroft.engine.frame import Frame
from undercroft.terminal.ui.page import App

TICK = 1 / 60
WALK_TICKS = 18  # the longest that a many-step command is shown for
FLASH = 0.12
_BLOWS = (Attacked, Landed, Hurt)


class Animation:
    def __init__(self, app: App) -> None:
        self._app = app
        # The frames still to be shown before the run's own.
        self.walk: list[Frame] = []
        self.flashing = False

    def start(self, frames: list[Frame]) -> None:
        if len(frames) > 1:
            self.walk = frames[: -1 : -(-len(frames) // WALK_TICKS)]
            self._app.after(TICK, partial(self._walk_on, self.walk))
        self.flashing = any(isinstance(e, _BLOWS) for frame in frames[-1:] for e in frame.events)
        if self.flashing:
            self._app.after(FLASH, partial(setattr, self, "flashing", False))

    def _walk_on(self, walk: list[Frame]) -> None:
        if walk:
            del walk[0]
            self._app.after(TICK, partial(self._walk_on, walk))
