"""Two things that Textual's input reader gets wrong for a game, and that it has no switch for."""

import codecs
import sys
from functools import partial
from typing import cast

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS


def mend_input() -> None:
    # Two terminals' codes for the keypad's 5 are dropped, or read as letters.
    cast("dict[str, str]", ANSI_SEQUENCES_KEYS).update({"\x1bOE": "5", "\x1b[G": "5"})
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        # One byte that is no UTF-8, as from a Latin-1 terminal, would end the program.
        forgiving = partial(codecs.getincrementaldecoder("utf-8"), "replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: forgiving
