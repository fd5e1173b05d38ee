"""Two things that Textual's input reader gets wrong for a game, and that it has no switch for."""

import codecs
import sys
from functools import partial

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS


def mend_input() -> None:
    # The keypad's middle key with Num Lock off is dropped; it should wait, as with Num Lock on.
    ANSI_SEQUENCES_KEYS.update(dict.fromkeys(("\x1b[E", "\x1bOE", "\x1b[G"), "5"))  # type: ignore[attr-defined]
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        # One byte that is no UTF-8, as from a Latin-1 terminal, would end the program.
        forgiving = partial(codecs.getincrementaldecoder("utf-8"), "replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: forgiving
