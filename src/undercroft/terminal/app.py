"""The Textual program: a stack of pages, and the input, timers and slow work that drive them."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread

from textual import events

from undercroft.engine.entry import Entry
from undercroft.runs.manager import RunManager
from undercroft.settings.file import load_settings
from undercroft.settings.values import Settings
from undercroft.storage.errors import StorageError
from undercroft.terminal.tty.bursts import Bursts
from undercroft.terminal.tty.redraw import redraw
from undercroft.terminal.tty.signals import handle_signals, suspend
from undercroft.terminal.tty.textual_patches import PatchedApp
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.dialogs import Notice
from undercroft.terminal.ui.keyboard import REPEAT_GAP, Key, Keyboard, with_control
from undercroft.terminal.ui.page import Page, T
from undercroft.terminal.ui.screen import fits, paint_screen
from undercroft.terminal.ui.theme import Theme

# Work that ends sooner than this needs no word of it on screen.
BUSY_NOTE_DELAY = 0.08
# A click this soon after another, and in its place, is the second half of a double click.
DOUBLE_CLICK = 0.4


class TerminalApp(PatchedApp):
    """Pages change between two keys, never during one, so quick keys all reach the right page."""

    def __init__(self, manager: RunManager, begin: Callable[["TerminalApp"], object]) -> None:
        super().__init__()
        self.manager = manager
        self.keyboard = Keyboard()
        self._begin = begin
        self._pages: list[Page] = []
        self._shown: Canvas | None = None
        self._last_click: events.MouseDown | None = None
        self._busy: str | None = None
        self._busy_since = 0.0
        self._queued_keys: deque[Key] = deque(maxlen=64)
        self._bursts = Bursts(self._queue_key)
        self._doubted: Callable[[], None] | None = None
        self._notices: list[str] = []
        self.settings = Settings()
        self.reload_settings()
        self._canvas = Canvas(0, 0, self._theme)

    def on_mount(self) -> None:
        handle_signals(self)
        self._canvas = Canvas(*self.size, self._theme)  # a key may come before the first Resize
        self._update(partial(self._begin, self))

    async def on_event(self, event: events.Event) -> None:
        match event:
            case events.Key() if with_control(event.key) == "c":
                self.exit()
            case events.Key() if with_control(event.key) == "z":
                suspend(self)
            case events.Key() if self._pages and self._pages[-1].takes_long_text:
                self._bursts.add(event.key, event.character or "")
            case events.Key():
                self._on_key_event(event)
            case events.Paste():
                self._queue_key("paste", event.text)
            case events.MouseScrollUp():
                self._queue_key("wheel-up")
            case events.MouseScrollDown():
                self._queue_key("wheel-down")
            case events.MouseDown(button=1):
                if not _is_double_click(self._last_click, event):
                    self._last_click = event
                    self._answer_mouse(event.screen_x, event.screen_y, pressed=True)
            case events.MouseMove():
                self._answer_mouse(event.screen_x, event.screen_y, pressed=False)
            case events.InputEvent():
                pass
            case events.Resize():  # this also comes after Ctrl-Z, when the screen is blank
                self._canvas, self._shown = Canvas(*event.size, self._theme), None
                if self._pages or self._busy:
                    self._update()
            case _:
                await super().on_event(event)

    def open(self, page: Page) -> None:
        self._pages.append(page)

    def close(self, page: Page) -> None:
        if page in self._pages:
            del self._pages[self._pages.index(page) :]
            if self._pages:
                self._pages[-1].on_return()

    def show_notice(self, text: str) -> None:
        self._notices.append(text)

    def open_league(self, entry: Entry | None, day: str | None = None) -> None:
        from undercroft.terminal.pages.league import LeaguePage  # a game starts sooner without

        self.open(LeaguePage(self, entry, day))

    def reload_settings(self) -> None:
        known, self.settings = self.settings.mistakes, load_settings(self.manager.store)
        self._notices += [mistake for mistake in self.settings.mistakes if mistake not in known]
        self._theme = Theme(self.settings, self.console.color_system)

    def after(self, seconds: float, then: Callable[[], object]) -> None:
        asyncio.get_running_loop().call_later(seconds, self._update, then)

    def in_background(self, label: str, slow: Callable[[], T], then: Callable[[T], object]) -> None:
        def finish(job: "asyncio.Future[T]") -> None:
            self._busy = None
            try:
                result = job.result()
            except StorageError as error:
                self.show_notice(str(error))
            else:
                then(result)

        self._busy, self._busy_since = label, time.monotonic()
        self.after(BUSY_NOTE_DELAY * 1.1, lambda: None)
        job = asyncio.get_running_loop().run_in_executor(None, slow)
        job.add_done_callback(lambda done: self._update(partial(finish, done)))

    def meanwhile(self, slow: Callable[[], T], then: Callable[[T], object]) -> None:
        loop = asyncio.get_running_loop()

        def work() -> None:
            try:
                finish: Callable[[], object] = partial(then, slow())
            except Exception as error:
                finish = partial(self.fail, error)
            with suppress(RuntimeError):  # the program has ended
                loop.call_soon_threadsafe(self._update, finish)

        Thread(target=work, daemon=True).start()

    def _on_key_event(self, event: events.Key) -> None:
        keyboard = self.keyboard
        accepted = keyboard.accepts(event.key, event.time, time.monotonic())
        held, text = keyboard.held, event.character if event.is_printable else ""
        queue = partial(self._queue_key, event.key, text, held=held)
        if held:
            self._doubted = None
        self._trust(self._doubted)
        if not accepted or (keyboard.is_spent and keyboard.may_be_doubled):
            return
        doubts = keyboard.is_spent or (self._pages and self._pages[-1].doubts_repeats())
        if keyboard.may_be_held and doubts:
            self._doubted = queue
            asyncio.get_running_loop().call_later(REPEAT_GAP, self._trust, queue)
        else:
            queue()

    def _trust(self, queue: Callable[[], None] | None) -> None:
        """No repeat has followed a key that was in doubt, so it was a press."""
        if queue and queue is self._doubted:
            self._doubted = None
            queue()

    def _queue_key(self, name: str, text: str | None = "", *, held: bool = False) -> None:
        self._last_click = None
        self._queued_keys.append(Key(name, text or "", None, held, self._busy is not None))
        self._update()

    def _answer_mouse(self, x: int, y: int, *, pressed: bool) -> None:
        for link in () if self._busy else reversed(self._canvas.links):
            if 0 <= x - link.x < link.width and 0 <= y - link.y < link.height:
                if answer := link.click if pressed else link.hover:
                    self._update(partial(answer, x - link.x, y - link.y))
                return

    def _update(self, change: Callable[[], object] = lambda: None) -> None:
        """Every change goes through here: make it, serve the waiting keys, and paint."""
        if self.leaving:
            return
        try:
            change()
            while self._queued_keys and self._pages and not self._busy:
                self._press(self._pages[-1], self._queued_keys.popleft())
            # Notices wait for slow work, or the page that it opens would bury them.
            if not self._busy and (notices := self._notices + self.manager.take_notices()):
                self._notices = []
                self.open(Notice(self, notices))
                self.keyboard.ignore_double_press()
            if self._pages or self._busy:
                self._paint()
            else:
                self.exit()
        except Exception as error:
            self.fail(error)

    def _press(self, page: Page, typed: Key) -> None:
        if typed.name == "paste" and not page.takes_text:
            return
        key = self.keyboard.read(typed, page.keymap)
        if fits(self._canvas, self._pages) or key.action == "leave":
            mode = page.mode()
            page.press(key)
            changed = self._busy or self._pages[-1:] != [page] or page.mode() != mode
            # Going back twice harms nothing, and is how one leaves in a hurry.
            if changed and key.action not in ("back", "leave"):
                self.keyboard.ignore_double_press()

    def _paint(self) -> None:
        busy = self._busy if time.monotonic() - self._busy_since > BUSY_NOTE_DELAY else None
        if self._busy and not busy:
            return
        self._canvas = Canvas(self._canvas.width, self._canvas.height, self._theme)
        paint_screen(self._canvas, self._pages, busy, self._hint_clicked)
        self.write(redraw(self._shown, self._canvas))
        self._shown = self._canvas

    def _hint_clicked(self, label: str) -> None:
        self._queued_keys.append(Key(label.lower(), label if len(label) == 1 else ""))


def _is_double_click(first: events.MouseDown | None, second: events.MouseDown) -> bool:
    """A column is narrow enough for a hand to slip by one between the two halves."""
    return (
        first is not None
        and second.time - first.time < DOUBLE_CLICK
        and second.screen_y == first.screen_y
        and abs(second.screen_x - first.screen_x) <= 1
    )
