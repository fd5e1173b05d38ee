"""The page on which a run is played. A game's own page adds its keys and its mouse."""

import atexit
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from undercroft.engine.commands import Refused
from undercroft.engine.grid import DIRECTIONS, Point
from undercroft.runs.autosave import OutOfDate
from undercroft.runs.run import HeldKeyStopped, NeedsConfirmation, Reply, Run
from undercroft.runs.start_options import StartOptions
from undercroft.settings.tips import Tips
from undercroft.terminal.animation import Animation
from undercroft.terminal.canvas import Canvas, Span
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Page, Shell
from undercroft.terminal.pages.dialogs import Notice, confirm
from undercroft.terminal.pages.look import Look, described
from undercroft.terminal.pages.reader import help_page
from undercroft.terminal.view import Scene, View

LAST_LOOK = 1.5  # how long the final frame stays before the end screen


class Navigation(NamedTuple):
    """Where play leads. It is handed in, since those pages are built on this one."""

    # Starts a new run in place of a page.
    start: Callable[[StartOptions, Page], object]
    # Called away from the screen's thread, since it may read a long recording.
    end_page: Callable[["Play"], Page]


class Play(Page):
    def __init__(self, shell: Shell, run: Run, view: View, navigation: Navigation) -> None:
        super().__init__(shell, run.entry)
        self.run, self.view, self.least = run, view, view.least
        # Neither is part of the log: a line about the last key, and one about the tile pointed at.
        self.remark: Span | None = None
        self.description: Span | None = None
        if run.is_daily and run.unranked:
            self.remark = f"This daily run is unranked: {run.unranked}.", "gold"
        self._navigation = navigation
        self._fresh = len(run.frame.messages)
        self._animation = Animation(shell)
        self._ending = self._warned = False
        self._tips = Tips(run.entry, shell.manager.store if shell.manager.stored else None)
        shell.after(0, self._warn)
        atexit.register(self._report_unsaved)  # Ctrl-C and signals close no page

    def scene(self) -> Scene:
        recent, frame, walk = self.run.recent, self.run.frame, self._animation.walk
        split = max(0, len(recent) - self._fresh)
        news = [(message, "") for message in recent[split:]]
        tip = self.run.advice or (self._tips.tip(frame) if self.shell.settings.tips else None)
        advice = (f"Tip: {self.keymap.fill(tip)}", "tip") if tip and not self.remark else None
        return Scene(
            walk[0] if walk else frame,
            recent[:split],
            [*news, self.remark] if self.remark else news,
            self.description or advice,
            flashing=self._animation.flashing,
            unranked=self.run.unranked is not None,
            unsaved=self.run.warning is not None,
            click=self._click,
            hover=self.hover,
        )

    def paint(self, canvas: Canvas) -> None:
        self.view.show(canvas, self.scene())

    def hints(self) -> list[tuple[str, str]]:
        if self.run.score:
            return [("Enter", "see the result"), self.back_hint("leave")]
        return [*self.own_hints(), (self.keymap.keys["help"], "help"), self.back_hint("leave")]

    def own_hints(self) -> list[tuple[str, str]]:
        keymap = self.keymap
        actions = [(keymap.keys[each.name], each.label.lower()) for each in self.run.entry.actions]
        return [(keymap.moves, "move"), *actions]

    def press(self, key: Key) -> None:
        if key.early and key.action != "leave":  # it was typed before this position was shown
            return
        self._animation.walk.clear()
        if key.action and not key.held:
            self.remark = None
        if key.action == "leave":
            self.leave()
        elif key.action == "new":
            self._ask_to_restart()
        elif self.run.score:
            if key.action == "choose":
                self._show_end()
        elif key.action == "help":
            self.shell.open(help_page(self.shell, self.run.entry, self.view))
        elif key.action == "look":
            self.look()
        else:
            self.act(key)

    def act(self, key: Key) -> None:
        """Answer a key during play. Here an action is simply the command of that name."""
        if key.action and key.action not in ("choose", "back"):
            self.send(key.action, held=key.held)

    def look(self, travel: Callable[[Point], object] | None = None) -> None:
        self.shell.keyboard.halt()
        self.shell.open(Look(self.shell, self.run, self.view, self.scene(), travel))

    def click(self, tile: Point) -> None:
        """Step onto a neighbouring tile."""
        x, y = self.run.frame.you
        for way, (dx, dy) in DIRECTIONS.items():
            if tile == (x + dx, y + dy):
                self.send(way)

    def hover(self, tile: Point) -> None:
        if "look" in self.run.entry.questions and not self.run.score:
            blank = self.run.frame.map[tile[1]][tile[0]] == " "
            self.description = None if blank else described(self.run, tile)

    def send(self, intent: str, *, held: bool = False, confirmed: bool = False) -> None:
        def attempt() -> Reply | Refused:
            try:
                return self.run.press(intent, held=held, confirmed=confirmed)
            except Refused as refusal:
                return refusal

        def respond(result: Reply | Refused) -> None:
            if isinstance(result, NeedsConfirmation):
                confirm(self.shell, str(result), partial(self.send, intent, confirmed=True))
            elif isinstance(result, Refused):
                self.refused(result)
            else:
                self.accepted(result)

        if intent in self.run.entry.spoilers:
            self.shell.work("Thinking", attempt, respond)
        else:
            respond(attempt())

    def accepted(self, reply: Reply) -> None:
        self.remark, self.description, self._fresh = None, None, len(reply.messages)
        if self.shell.settings.animation:
            self._animation.start(reply.frames)
        self._warn()
        self.settle()

    def refused(self, refusal: Refused) -> None:
        if reason := str(refusal):
            ink = "gold" if isinstance(refusal, HeldKeyStopped) else "bad"
            self.remark, self.description = (reason, ink), None
        if isinstance(refusal, OutOfDate | HeldKeyStopped):
            self.shell.keyboard.halt()
        if isinstance(refusal, OutOfDate):
            self.settle()

    def settle(self) -> None:
        """The game has moved on."""
        if self.run.score:
            self.shell.keyboard.halt()
            self.shell.after(LAST_LOOK if self.shell.settings.animation else 0, self._show_end)

    def restart(self, options: StartOptions | None = None) -> None:
        def start() -> None:
            self._ending = self._ending or self.run.score is not None
            self._navigation.start(
                options or StartOptions(difficulty=self.run.setup.difficulty), self
            )

        self._once_saved(start)

    def leave(self) -> None:
        self._once_saved(self.close)

    def uncovered(self) -> None:
        self._ending = False  # the end screen may have stepped aside for a look at the last turn

    def close(self) -> None:
        self._ending = True
        atexit.unregister(self._report_unsaved)
        super().close()

    def _once_saved(self, then: Callable[[], object]) -> None:
        self.run.leave()
        if self.run.warning:
            text = "Your latest moves are not saved, and will be lost. Go on?"
            confirm(self.shell, text, then, "Yes, lose them")
        else:
            then()

    def _report_unsaved(self) -> None:
        self.run.leave()
        if self.run.warning:
            with suppress(OSError):  # the terminal may be gone
                print("Your latest moves could not be saved, and are lost.", file=sys.stderr)

    def _ask_to_restart(self) -> None:
        if warning := self.run.abandon_warning:
            confirm(self.shell, warning, self.restart, "Yes, start a new game")
        else:
            self.restart()

    def _click(self, tile: Point) -> None:
        self._animation.walk.clear()
        if self.run.score:
            self._show_end()
        else:
            self.click(tile)

    def _show_end(self) -> None:
        if not self._ending:
            self._ending = True
            self.shell.work("Adding up", partial(self._navigation.end_page, self), self.shell.open)

    def _warn(self) -> None:
        if self.run.warning and not self._warned:
            self.shell.open(Notice(self.shell, [self.run.warning]))
        self._warned = self.run.warning is not None
