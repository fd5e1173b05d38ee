"""Signals and Ctrl-Z: whatever stops the program, the shell gets its terminal back whole."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual.app import App

# A terminal that has stopped reading would keep us from ever leaving.
SECONDS_TO_LEAVE = 2


def handle_signals(app: App[None]) -> None:
    if sys.platform == "win32":
        return
    loop = asyncio.get_running_loop()

    def soon(act: Callable[[], object], *_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(app.call_later, act)

    def leave(*_: object) -> None:
        deadline = threading.Timer(SECONDS_TO_LEAVE, os._exit, [0])  # each move is saved already
        deadline.daemon = True
        deadline.start()
        soon(app.exit)

    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, leave)
    signal.signal(signal.SIGTSTP, partial(soon, partial(suspend, app)))
    signal.signal(signal.SIGCONT, partial(soon, partial(suspend, app, stop=False)))


def suspend(app: App[None], *, stop: bool = True) -> None:
    """Hand the terminal back, stop as Ctrl-Z stops any program, and take it again after `fg`."""
    if sys.platform == "win32":
        return
    import termios

    with app.suspend():
        for number in (signal.SIGTSTP, signal.SIGCONT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        if stop:
            # The whole job: the shell may be waiting for a script that started us.
            os.killpg(os.getpgrp(), signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(0)  # after `bg`, this stops us again
        handle_signals(app)
