"""Every use of Textual's private names, and each part of it that is replaced, with the reason."""

import os
import select
import sys
import time
from collections.abc import Iterator
from contextlib import suppress

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message

from undercroft.terminal.tty.sequences import ESC, PASTE_START, SHORT_WAIT, InputSplitter

# Two terminals' codes for the keypad's 5, which Textual does not know.
_KEYPAD = {"\x1bOE": "5", "\x1b[G": "5"}
# The most that Python can write to a Windows console at once.
_CHUNK = 8192


class InputReader:
    """Shows Textual's parser one whole piece at a time, and keeps only keys and the mouse.

    Left to itself, it takes Esc and a key for Alt, types out any sequence that it does not know,
    raises on some that it does, and turns on a mouse mode that it never turns off.
    """

    def __init__(self, debug: bool = False) -> None:
        self._splitter = InputSplitter()

    def feed(self, data: bytes | str) -> Iterator[events.Event]:
        data = data if isinstance(data, bytes) else data.encode(errors="replace")
        for piece in self._splitter.split(data, time.monotonic()):
            if piece == ESC:
                yield events.Key("escape", ESC)
            elif piece.startswith(PASTE_START):
                yield events.Paste(piece.removeprefix(PASTE_START))
            elif len(piece) <= 32:  # a longer one would be typed out
                with suppress(ValueError, OverflowError):
                    parsed = _parse(_KEYPAD.get(piece, piece))
                    yield from (each for each in parsed if isinstance(each, events.InputEvent))

    def tick(self) -> Iterator[events.Event]:
        return self.feed(b"")


def _parse(piece: str) -> list[Message]:
    parser = XTermParser()
    parsed = list(parser.feed(piece))
    # An open parser holds on to itself, and thousands would pile up between two full collections.
    list(parser.feed(""))
    return parsed


if sys.platform == "win32":
    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver as Driver

    vars(win32)["XTermParser"] = InputReader
else:
    from textual.drivers.linux_driver import LinuxDriver

    class Driver(LinuxDriver):
        """Textual's own spins on reading a terminal that has closed, and hangs on writing to it."""

        def run_input_thread(self) -> None:
            app, reader = self._app, InputReader()
            try:
                while not self.exit_event.is_set():
                    for event in reader.feed(self._read()):
                        app.post_message(event)
            except (OSError, EOFError):
                app.call_later(app.exit)
            except Exception as error:
                app.call_later(app._handle_exception, error)

        def write(self, data: str) -> None:
            unsent = data.encode(errors="replace")
            with suppress(OSError):
                while unsent:
                    unsent = unsent[os.write(2, unsent) :]

        def _read(self) -> bytes:
            if not select.select([self.fileno], [], [], SHORT_WAIT)[0]:
                return b""
            if data := os.read(self.fileno, 4096):
                return data
            raise EOFError


class PatchedApp(App[None]):
    """An app that draws for itself, and keeps a crash for the command line to report."""

    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        # Textual would take these over the size of the window.
        for name in ("COLUMNS", "LINES"):
            os.environ.pop(name, None)
        super().__init__(driver_class=Driver, ansi_color=True)
        self.crash: Exception | None = None

    @property
    def leaving(self) -> bool:
        return self._exit

    def write(self, codes: str) -> None:
        """Straight to the terminal. By way of a widget, a key would cost a third more."""
        if self._driver:
            for start in range(0, len(codes), _CHUNK):
                self._driver.write(codes[start : start + _CHUNK])

    def fail(self, error: Exception) -> None:
        self.crash = self.crash or error
        self.exit()

    _handle_exception = fail
