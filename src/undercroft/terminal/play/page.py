"""The page on which a run is played. A game's own page adds its keys and its mouse."""

import atexit
import sys
import time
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
from undercroft.storage.store import ORDINARY
from undercroft.terminal.play.animation import Animation
from undercroft.terminal.play.help import help_page, log_page
from undercroft.terminal.play.legend import Legend
from undercroft.terminal.play.look import LookPage, describe_tile
from undercroft.terminal.play.view import OnTile, View, ViewState
from undercroft.terminal.ui.canvas import Canvas, Span
from undercroft.terminal.ui.dialogs import confirm
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

END_SCREEN_DELAY = 1.5  # how long the final frame stays before the end screen
# A fight or a choice that has just come up takes no key until the keys have rested this long.
PAUSE_TO_LOOK = 0.45


class Navigation(NamedTuple):
    """Where play leads. It is handed in, since those pages are built on this one."""

    # Starts a new run in place of a page.
    start: Callable[[StartOptions, Page], object]
    # Called away from the screen's thread, since it may read a long recording.
    end_page: Callable[["PlayPage"], Page]


class PlayPage(Page):
    def __init__(self, app: App, run: Run, view: View, navigation: Navigation) -> None:
        super().__init__(app, run.entry)
        self.run, self.view = run, view
        self.min_size = view.min_size[0], view.min_size[1] + (run.rival is not None)
        self._standings: dict[str, str | None] = {}
        # Neither is part of the log: a line about the last key, and one about the tile pointed at.
        self.key_feedback: Span | None = None
        self.tile_description: Span | None = None
        if run.is_daily and run.unranked:
            self.key_feedback = f"This daily run is unranked: {run.unranked}.", "gold"
        self._navigation = navigation
        self._new_messages = len(run.frame.messages)
        self._animation = Animation(app)
        self._end_shown = self._warned = False
        self._deaf_until = 0.0
        store = app.manager.store if app.manager.stored else None
        self._tips, self._legend = Tips(run.entry, store), Legend(run.entry.name, store)
        self._warn_if_unsaved()
        atexit.register(self._report_unsaved)  # Ctrl-C and signals close no page

    def view_state(self) -> ViewState:
        recent, frame, walk = self.run.recent, self.run.frame, self._animation.walk
        split = max(0, len(recent) - self._new_messages)
        new_messages = [(message, "") for message in recent[split:]]
        tip = self.run.advice or (self._tips.tip(frame) if self.app.settings.tips else None)
        advice = (f"Tip: {self.keymap.fill(tip)}", "tip") if tip and not self.key_feedback else None
        return ViewState(
            walk[0] if walk else frame,
            recent[:split],
            [*new_messages, self.key_feedback] if self.key_feedback else new_messages,
            self.tile_description or advice,
            self._legend.showing(self.view.met(frame), frame.status[self.run.entry.scoring.stage]),
            rival=self._standing() if self.run.rival else None,
            flashing=self._animation.flashing,
            unranked=self.run.unranked is not None,
            unsaved=self.run.warning is not None,
            click=self._click,
            hover=self.hover,
        )

    def paint(self, canvas: Canvas) -> None:
        self.view.show(canvas, self.view_state())

    def key_hints(self) -> list[tuple[str, str]]:
        if self.run.score:
            return [("Enter", "see the result"), self.back_hint("leave")]
        return [*self.game_key_hints(), (self.keymap.keys["help"], "help"), self.back_hint("leave")]

    def game_key_hints(self) -> list[tuple[str, str]]:
        keymap = self.keymap
        actions = [
            (keymap.keys[each.name], each.label.lower()) for each in self.run.entry.controls.actions
        ]
        return [(keymap.moves, "move"), *actions]

    def press(self, key: Key) -> None:
        if key.typed_while_busy and key.action != "leave":  # typed before this was shown
            return
        self._animation.walk.clear()
        if key.action and not key.held:
            self.key_feedback = None
        if key.action == "leave":
            self.leave()
        elif key.action == "new":
            self._ask_to_restart()
        elif self.run.score:
            if key.action == "choose":
                self.show_end()
        elif key.action == "help":
            self.app.open(help_page(self.app, self.run.entry, self.view))
        elif key.action == "log":
            self.app.in_background("Reading", partial(log_page, self.app, self.run), self.app.open)
        elif key.action == "look":
            self.look()
        else:
            self.act(key)

    def act(self, key: Key) -> None:
        """Answer a key during play. Here an action is simply the command of that name."""
        if key.action and key.action not in ("choose", "back"):
            self.send(key.action, held=key.held)

    def look(self, travel: OnTile = None) -> None:
        self.app.keyboard.ignore_held_key()
        self.app.open(LookPage(self.app, self.run, self.view, self.view_state(), travel))

    def click(self, tile: Point) -> None:
        """Step onto a neighbouring tile."""
        x, y = self.run.frame.you
        for way, (dx, dy) in DIRECTIONS.items():
            if tile == (x + dx, y + dy):
                self.send(way)

    def hover(self, tile: Point) -> None:
        if "look" in self.run.entry.controls.questions and not self.run.score:
            blank = self.run.frame.map[tile[1]][tile[0]] == " "
            self.tile_description = None if blank else describe_tile(self.run, tile)

    def send(self, intent: str, *, held: bool = False, confirmed: bool = False) -> None:
        def attempt() -> Reply | Refused:
            try:
                return self.run.press(intent, held=held, confirmed=confirmed)
            except Refused as refusal:
                return refusal

        def respond(result: Reply | Refused) -> None:
            if isinstance(result, NeedsConfirmation):
                confirm(self.app, str(result), partial(self.send, intent, confirmed=True))
            elif isinstance(result, Refused):
                self.on_refused(result)
            else:
                self.on_accepted(result)

        if intent in self.run.entry.controls.spoilers:
            self.app.in_background("Thinking", attempt, respond)
        else:
            respond(attempt())

    def on_accepted(self, reply: Reply) -> None:
        self.key_feedback = self.tile_description = None
        self._new_messages = len(reply.messages)
        if self.app.settings.animation:
            self._animation.start(reply.frames)
        self._warn_if_unsaved()
        self.after_move()

    def on_refused(self, refusal: Refused) -> None:
        if reason := str(refusal):
            ink = "gold" if isinstance(refusal, HeldKeyStopped) else "bad"
            self.key_feedback, self.tile_description = (reason, ink), None
        if isinstance(refusal, OutOfDate | HeldKeyStopped):
            self.app.keyboard.ignore_held_key()
        if isinstance(refusal, OutOfDate):
            self.after_move()

    def after_move(self) -> None:
        """The game has moved on."""
        if self.run.score:
            self.app.keyboard.ignore_held_key()
            self.app.after(END_SCREEN_DELAY if self.app.settings.animation else 0, self.show_end)

    def pause_to_look(self) -> None:
        """Something has come up that the player did not ask for."""
        self._deaf_until = time.monotonic() + PAUSE_TO_LOOK
        self.app.keyboard.ignore_held_key()

    def too_soon(self) -> bool:
        """Keys that keep coming were meant for the screen before."""
        if time.monotonic() >= self._deaf_until:
            return False
        self._deaf_until = time.monotonic() + PAUSE_TO_LOOK
        self.key_feedback = "Keys typed ahead were dropped. Take a look first.", "gold"
        return True

    def restart(self, options: StartOptions | None = None) -> None:
        self._end_shown = self.run.score is not None  # so that no timer opens it over the new run
        options = options or StartOptions(chosen=self.run.entry.chosen_like(self.run.setup))
        self._save_then(partial(self._navigation.start, options, self))

    def leave(self) -> None:
        self._save_then(self.close)

    def on_return(self) -> None:
        self._end_shown = False  # the end screen may have stepped aside for a look at the last turn

    def close(self) -> None:
        self._end_shown = True
        atexit.unregister(self._report_unsaved)
        super().close()

    def _standing(self) -> str | None:
        run = self.run
        if (stage := str(run.frame.status[run.entry.scoring.stage])) not in self._standings:
            from undercroft.runs.rivalry import standing  # most runs start without it

            self._standings[stage] = standing(run.entry, run.rival, run.frame)
        return self._standings[stage]

    def _save_then(self, then: Callable[[], object]) -> None:
        self.run.leave()
        if self.run.warning:
            text = "Your latest moves are not saved, and will be lost. Go on?"
            confirm(self.app, text, then, "Yes, lose them")
        else:
            then()

    def _report_unsaved(self) -> None:
        self.run.leave()
        if self.run.warning:
            with suppress(OSError):  # the terminal may be gone
                print("Your latest moves could not be saved, and are lost.", file=sys.stderr)

    def _ask_to_restart(self) -> None:
        is_lost = self.run.slot == ORDINARY or not self.app.manager.stored
        if is_lost and (warning := self.run.abandon_warning):
            confirm(self.app, warning, self.restart, "Yes, start a new game")
        else:
            self.restart()

    def _click(self, tile: Point) -> None:
        self._animation.walk.clear()
        if self.run.score:
            self.show_end()
        else:
            self.click(tile)

    def show_end(self) -> None:
        if not self._end_shown:
            self._end_shown = True
            end_page = partial(self._navigation.end_page, self)
            self.app.in_background("Adding up", end_page, self.app.open)

    def _warn_if_unsaved(self) -> None:
        if self.run.warning and not self._warned:
            self.app.show_notice(self.run.warning)
        self._warned = self.run.warning is not None
