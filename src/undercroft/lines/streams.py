"""Commands from standard input, and news of stored files to standard error."""

import sys
from collections.abc import Iterator

from undercroft.engine.commands import MAX_COMMAND
from undercroft.runs.manager import RunManager
from undercroft.runs.run import Run

# Enough bytes that an overlong command is still seen to be overlong, and is refused as such.
_LINE_BYTES = 8 * MAX_COMMAND


def typed_lines(prompt: str = "") -> Iterator[str]:
    while True:
        print(prompt, end="", flush=True)
        line = rest = sys.stdin.buffer.readline(_LINE_BYTES)
        if not line:
            return
        while len(rest) == _LINE_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_LINE_BYTES)
        yield line.decode("utf-8-sig", "replace").rstrip("\r\n")


class NoticePrinter:
    """Tells each notice once, and a disk warning whenever it changes."""

    def __init__(self, manager: RunManager, run: Run) -> None:
        self._manager = manager
        self._run = run
        self._warning: str | None = None

    def tell(self) -> None:
        news = self._manager.take_notices()
        if self._run.warning != self._warning:
            self._warning = self._run.warning
            news.append(self._warning or "Saving works again.")
        for each in news:
            print(each, file=sys.stderr, flush=True)
