"""The real program in a real pseudo-terminal, with a screen that can be read."""

import contextlib
import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import time

import pyte

from tests.fork_server import Fork, can_fork, environment
from undercroft import games
from undercroft.terminal.ui.keyboard import DOUBLE_PRESS

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ARROWS = {"up": UP, "down": DOWN, "right": RIGHT, "left": LEFT}
ENTER, CTRL_C = "\r", "\x03"
PROGRAM = ("-m", "undercroft")
TIMEOUT = 40
# Longer than a keyboard's repeat, so that two presses are not taken for a held key.
PAUSE_BETWEEN_KEYS = 0.16
# Any other key may have changed the screen, and a second press must then not look like a double.
_QUICKLY_AGAIN = {*ARROWS.values(), "q", "\x1b", "\t"}


def click_at(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


class _Screen(pyte.Screen):
    def report_device_status(self, *_, **__):
        """Queries go unanswered, as on a simple terminal."""


class Terminal:
    def __init__(
        self, *arguments, size=(80, 24), program=PROGRAM, controlling=True, fork=False, **variables
    ):
        """Only a controlling terminal sends signals. A variable that is None is left unset."""
        self.screen = _Screen(*size)
        self.output = b""
        self._rows = {}
        self._last_sent = {}
        self._stream = pyte.ByteStream(self.screen)
        self.master, self._slave = pty.openpty()
        self.resize(*size)
        self._modes = termios.tcgetattr(self._slave)
        variables = environment(**variables)
        if fork and program == PROGRAM and can_fork(variables):
            streams = [os.ttyname(self._slave)] * 3
            self.process = Fork(arguments, variables, streams, controlling=controlling)
        else:
            self.process = subprocess.Popen(
                [sys.executable, *program, *arguments],
                stdin=self._slave,
                stdout=self._slave,
                stderr=self._slave,
                env=variables,
                start_new_session=True,
                preexec_fn=lambda: controlling and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            )

    @property
    def text(self):
        screen = self.screen
        for y in screen.dirty:
            self._rows[y] = "".join([screen.buffer[y][x].data for x in range(screen.columns)])
        screen.dirty.clear()
        return "\n".join(self._rows[y] for y in range(screen.lines))

    def read(self, seconds=0.02):
        end = time.monotonic() + seconds
        while select.select([self.master], [], [], max(0, end - time.monotonic()))[0]:
            data = os.read(self.master, 65536)
            self.output += data
            self._stream.feed(data.replace(b"\x1b[>25u", b"").replace(b"\x1b[<u", b""))
            if time.monotonic() > end + 1:
                break

    def until(self, condition):
        end = time.monotonic() + TIMEOUT
        while not condition():
            if self.process.poll() is not None:
                end = min(end, time.monotonic() + 1)
            assert time.monotonic() < end, f"It never happened. The screen:\n{self.text}"
            self.read()
        return self

    def sees(self, *texts):
        return self.until(lambda: all(text in self.text for text in texts))

    def write(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def unread(self):
        """Whether the program has yet to read something that was written."""
        return bool(select.select([self._slave], [], [], 0)[0])

    def press(self, *keys):
        """A key waits until the last has been read, and the same key again waits for a pause."""
        for key in keys:
            self.until(lambda: not self.unread())
            device = "mouse" if key[:3] == "\x1b[<" else "keyboard"
            if key == self._last_sent.get(device):
                is_quick = key in _QUICKLY_AGAIN and "Are you sure" not in self.text
                self.read(PAUSE_BETWEEN_KEYS + (0 if is_quick else DOUBLE_PRESS))
            self.write(key)
            self._last_sent[device] = key
        return self

    def hold(self, key, repeats):
        """As one write, since a busy machine could stretch the gaps between many."""
        self.write(key * repeats)
        return self

    def find(self, text):
        self.sees(text).read(0.05)
        y, row = next((y, row) for y, row in enumerate(self.text.splitlines()) if text in row)
        return row.index(text), y

    def select_game(self, name):
        """In the menu."""
        self.sees("[ Today ]").press(*[RIGHT] * (games.NAMES.index(name) + 1))
        return self.sees(f"[ {games.entry(name).title} ]", "New game")

    def point(self, x, y):
        return self.press(f"\x1b[<35;{x + 1};{y + 1}M")

    def click(self, x, y):
        return self.press(click_at(x, y))

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
        return self

    def status(self):
        self.until(lambda: self.process.poll() is not None)
        self.read()
        return self.process.returncode

    def restored(self):
        """Whether echo, the cursor, the mouse and the main screen are as a shell needs them."""

        def off(mode):
            return self.output.rfind(b"\x1b[?%dl" % mode) >= self.output.rfind(b"\x1b[?%dh" % mode)

        modes = termios.tcgetattr(self._slave) == self._modes
        return modes and not off(25) and all(map(off, (1000, 1003, 1006, 1016, 1049, 2004, 2048)))

    def close(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGKILL)
            self.process.wait()
        for descriptor in (self.master, self._slave):
            with contextlib.suppress(OSError):
                os.close(descriptor)

    def hang_up(self):
        os.close(self.master)
        self.master = -1
