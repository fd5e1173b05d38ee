"""What an export holds, all of it checked before any is stored."""

import re
import zlib
from contextlib import suppress
from typing import Any

from msgspec import Struct

from undercroft import games
from undercroft.engine.entry import Entry
from undercroft.engine.text import counted, quoted
from undercroft.runs.run_state import RunState
from undercroft.settings.file import settings_in
from undercroft.settings.tips import tips_in
from undercroft.settings.values import Settings
from undercroft.storage import files
from undercroft.storage.bundle import Bundle
from undercroft.storage.errors import Damaged, StorageError
from undercroft.storage.formats import decode
from undercroft.storage.recordings import GZIP, MAX_LINE, MAX_RECORDING, Header
from undercroft.storage.saves import MAX_SAVE, Save
from undercroft.storage.scores import MAX_LEADERBOARD, scores_in


class SavedRun(Struct, frozen=True):
    state: RunState
    save: bytes
    journal: bytes


class GameContents(Struct, frozen=True):
    """`scores` are as stored, with any fields of a later release. `recordings` are run ids."""

    entry: Entry
    run: SavedRun | None
    scores: list[dict[str, Any]]
    recordings: list[str]


class Contents:
    """Raises Damaged or TooNew. `notes` tells of what is passed over instead."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.notes: list[str] = []
        self._unread = set(bundle.names)
        self.games = [self._of_game(entry) for entry in games.entries()]
        self.tips: list[str] = []
        with suppress(StorageError):  # at worst a tip shows again
            self.tips = tips_in(bundle.source / "tips.json", self._read("tips.json"))
        self.settings = Settings()
        try:
            name = "settings.toml"
            self.settings = settings_in(bundle.source / name, self._read(name))
        except StorageError as error:
            self.notes.append(f"Its settings were left out. {error}")
        if unknown := sorted(self._unread):
            count = counted(len(unknown), "unknown file")
            self.notes.append(f"Passed over {count}, such as {quoted(unknown[0], 60)}.")

    def _read(self, name: str) -> bytes | None:
        self._unread.discard(name)
        return self.bundle.read(name)

    def _of_game(self, entry: Entry) -> GameContents:
        name, scores = f"scores/{entry.name}.json", []
        if (data := self._read(name)) is not None:
            path = self.bundle.source / name
            scores_in(path, data)
            scores = decode(path, data, dict[str, Any], MAX_LEADERBOARD)["scores"]
        pattern = re.compile(rf"recordings/({entry.name}-[a-z0-9-]{{1,60}})\.jsonl\.gz")
        found = filter(None, map(pattern.fullmatch, self.bundle.names))
        recordings = [each[1] for each in found if self._is_recording(each[0])]
        return GameContents(entry, self._saved_run(entry), scores, recordings)

    def _saved_run(self, entry: Entry) -> SavedRun | None:
        name = f"saves/{entry.name}.json"
        if (data := self._read(name)) is None:
            return None
        path = self.bundle.source / name
        state = RunState.restored(entry, decode(path, data, Save, MAX_SAVE), path, None)
        end = state.save.recorded
        journal = (self._read(f"saves/{entry.name}.recording.jsonl") or b"")[: end.size]
        if (len(journal), zlib.crc32(journal)) != (end.size, end.checksum):
            raise Damaged(f"{files.named(path)} is damaged: its recording does not match it.")
        return SavedRun(state, data, journal)

    def _is_recording(self, name: str) -> bool:
        """Only its first line is read here. The rest is checked whenever it is opened."""
        path, data = self.bundle.source / name, self._read(name) or b""
        try:
            start = zlib.decompressobj(GZIP).decompress(data, MAX_LINE)
            decode(path, start.partition(b"\n")[0], Header, MAX_LINE)
        except (zlib.error, Damaged):
            self.notes.append(f"Passed over {name}, which is damaged.")
            return False
        return len(data) <= MAX_RECORDING
