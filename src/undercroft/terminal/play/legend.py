"""The legend beside a board, which holds only what is new to the player."""

from collections.abc import Iterable

from undercroft.settings.tips import mark_seen, seen_in
from undercroft.storage.store import Store


class Legend:
    """An entry stays for the fight or level where it is first met. It is kept with the tips."""

    def __init__(self, game: str, store: Store | None) -> None:
        self._prefix, self._store = f"{game}.legend.", store
        self._seen = set(seen_in(store))
        self._showing: list[str] = []
        self._stage: object = None

    def showing(self, met: Iterable[str], stage: object) -> list[str]:
        """Of the entries that are `met` now, and were earlier. Meeting none ends a fight."""
        names = list(dict.fromkeys(met))
        if stage != self._stage or not names:
            self._stage, self._showing = stage, []
        if new := [name for name in names if self._prefix + name not in self._seen]:
            self._showing = self._showing + new
            self._seen.update(self._prefix + name for name in new)
            if self._store:
                mark_seen(self._store, [*self._seen])
        return self._showing
