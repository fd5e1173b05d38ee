"""Cuts the bytes from a terminal into whole pieces: characters, escape sequences and pastes."""

import codecs
import re
from collections.abc import Iterator

ESC = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
# How long, in seconds, the rest of a piece may take. A finger can type the start of a sequence,
# so the wait is short until more of it has come than a finger would type.
SHORT_WAIT, LONG_WAIT = 0.05, 2.0
LONGEST_PASTE = 8192

_UNFINISHED = re.compile(
    rb"\x1b(\[200~(?!.*\x1b\[201~).* | \[M.{0,2} | \[(?!\d+\$)[0-?]*[ -/]* | \[\[ | O)?",
    re.VERBOSE | re.DOTALL,
)
_PIECE = re.compile(
    rb"""
      (?P<paste> \x1b\[200~ .*?) (\x1b\[201~ | \Z)
    | \x1b\[M (?P<old_mouse> ...)       # three bytes that need not be text
    | (?P<sequence>
          \x1b\[\[. | \x1b\[\d+\$       # the Linux console and rxvt break the rule below
        | \x1b\[ ([0-?]* [ -/]* [@-~] | [0-?]+)
        | \x1bO [!-~]
      )
    | \x1b | [^\x1b]+
    """,
    re.VERBOSE | re.DOTALL,
)


class InputSplitter:
    """Esc and then a key are two pieces, however quick: the games have no use for Alt."""

    def __init__(self) -> None:
        self._rest = b""
        self._heard = 0.0
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def split(self, data: bytes, now: float) -> Iterator[str]:
        """The pieces that are whole by now. With no data, those that have waited too long."""
        if data:
            self._heard = now
        overdue = now - self._heard >= (SHORT_WAIT if len(self._rest) <= 2 else LONG_WAIT)
        data, self._rest = self._rest + data, b""
        for piece in _PIECE.finditer(data):
            if not overdue and _UNFINISHED.fullmatch(data, piece.start()):
                rest = data[piece.start() :]
                self._rest = rest[:LONGEST_PASTE] + rest[LONGEST_PASTE:][-len(PASTE_END) :]
                return
            if whole := piece["paste"] or piece["sequence"]:
                yield whole.decode(errors="replace")
            elif piece["old_mouse"]:
                button, x, y = (byte - 32 for byte in piece["old_mouse"])
                yield f"{ESC}[<{button};{x};{y}M"
            else:
                yield from self._decode(piece[0])
