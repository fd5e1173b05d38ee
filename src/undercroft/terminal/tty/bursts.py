"""Tells a paste from typing where the terminal does not: its characters come all at once."""

import asyncio
from collections.abc import Callable

GAP = 0.03  # seconds; fingers need longer
_LINE_BREAKS = ("enter", "ctrl+j")


class Bursts:
    """Holds each character back for a moment. `deliver` gets a key's name and its text."""

    def __init__(self, deliver: Callable[[str, str], object]) -> None:
        self._deliver = deliver
        self._keys: list[tuple[str, str]] = []
        self._timer: asyncio.TimerHandle | None = None

    def add(self, name: str, character: str) -> None:
        if self._timer:
            self._timer.cancel()
        if name in _LINE_BREAKS or (character and character.isprintable()):
            self._keys.append((name, character))
            self._timer = asyncio.get_running_loop().call_later(GAP, self._flush)
        else:
            self._flush()
            self._deliver(name, "")

    def _flush(self) -> None:
        keys, self._keys = self._keys, []
        if len(keys) == 1:
            self._deliver(*keys[0])
        elif keys:
            self._deliver("paste", "".join(character for _, character in keys))
