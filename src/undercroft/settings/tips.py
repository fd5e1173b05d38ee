"""First-play tips: each is shown once, when it first applies."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from undercroft.engine.entry import Entry, Tip
from undercroft.engine.frame import Frame
from undercroft.storage import files
from undercroft.storage.errors import StorageError
from undercroft.storage.formats import FORMAT, MEGABYTE, decode
from undercroft.storage.store import Store

# While it applies, a tip stays this many turns, so that someone who walks on can read it.
TIP_TURNS = 6


class _Seen(Struct):
    format: int
    seen: list[str]


class Tips:
    """Trouble with the file is not worth a player's attention: at worst a tip shows again."""

    def __init__(self, entry: Entry, store: Store | None) -> None:
        """Without a store, every tip is new."""
        self._entry = entry
        self._store = store
        self._seen = seen_in(store)
        self._showing: tuple[Tip, int] | None = None

    def tip(self, frame: Frame, entry: Entry | None = None) -> str | None:
        """The tip to show beside this frame, with `{action}` where a key is to be named.

        An `entry` is that of the frame's run, if this serves several.
        """
        self._entry = entry or self._entry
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
        for tip in self._entry.guide.tips:
            name = f"{self._entry.name}.{tip.name}"
            if name not in self._seen and tip.applies(frame):
                self._showing = tip, frame.turn
                self._seen.append(name)
                if self._store:
                    mark_seen(self._store, self._seen)
                return


def seen_in(store: Store | None) -> list[str]:
    with suppress(StorageError):
        return _read(store) if store else []
    return []


def tips_in(path: Path, data: bytes | None) -> list[str]:
    return decode(path, data, _Seen, MEGABYTE).seen if data else []


def mark_seen(store: Store, names: list[str]) -> None:
    path = store.tips_path
    with suppress(StorageError), store.lock(path.with_suffix(".lock")):
        with suppress(StorageError), files.setting_aside(path):
            _read(store)
        seen = sorted({*_read(store), *names})
        files.replace(path, msgspec.json.encode(_Seen(FORMAT, seen)))


def _read(store: Store) -> list[str]:
    return tips_in(store.tips_path, files.read(store.tips_path, MEGABYTE))
