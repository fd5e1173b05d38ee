"""First-play tips: each is shown once, when it first applies."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from undercroft.engine.entry import Entry, Tip
from undercroft.engine.frame import Frame
from undercroft.storage import files
from undercroft.storage.errors import StorageError
from undercroft.storage.formats import FORMAT, MEGABYTE, decode
from undercroft.storage.home import data_folder

# While it applies, a tip stays this many turns, so that someone who walks on can read it.
TIP_TURNS = 6


class _Seen(Struct):
    format: int
    seen: list[str]


class Tips:
    """Trouble with the file is not worth a player's attention: at worst a tip shows again."""

    def __init__(self, entry: Entry, *, stored: bool) -> None:
        self._entry = entry
        self._path = data_folder() / "tips.json" if stored else None
        self._seen: list[str] = []
        self._showing: tuple[Tip, int] | None = None
        with suppress(StorageError):
            self._seen = self._read()

    def tip(self, frame: Frame) -> str | None:
        """The tip to show beside this frame, with `{action}` where a key is to be named."""
        if frame.outcome:
            return None
        if self._showing:
            tip, since = self._showing
            if not (0 <= frame.turn - since < TIP_TURNS and tip.applies(frame)):
                self._showing = None
        if self._showing is None or self._showing[1] != frame.turn:
            self._look_for_one(frame)
        return self._showing[0].text if self._showing else None

    def _look_for_one(self, frame: Frame) -> None:
        for tip in self._entry.tips:
            name = f"{self._entry.name}.{tip.name}"
            if name not in self._seen and tip.applies(frame):
                self._showing = tip, frame.turn
                self._seen.append(name)
                self._store()
                return

    def _read(self) -> list[str]:
        data = files.read(self._path, MEGABYTE) if self._path else None
        return decode(self._path, data, _Seen, MEGABYTE).seen if self._path and data else []

    def _store(self) -> None:
        if self._path is None:
            return
        with suppress(StorageError), files.Lock(self._path.with_suffix(".lock")):
            with suppress(StorageError), files.setting_aside(self._path):
                self._read()
            seen = sorted({*self._read(), *self._seen})
            files.replace(self._path, msgspec.json.encode(_Seen(FORMAT, seen)))
