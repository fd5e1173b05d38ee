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
from undercroft.runs.slots import slot_of
from undercroft.settings.file import settings_in
from undercroft.settings.tips import tips_in
from undercroft.settings.values import Settings
from undercroft.storage import files
from undercroft.storage.bundle import Bundle
from undercroft.storage.errors import Damaged, NotARecording, StorageError
from undercroft.storage.formats import MAX_RECORDING, decode
from undercroft.storage.membership import Membership, membership_in
from undercroft.storage.saves import MAX_SAVE, Save, slot_named
from undercroft.storage.scores import MAX_LEADERBOARD, scores_in
from undercroft.storage.store import ORDINARY
from undercroft.storage.unpacking import reaches_its_end
from undercroft.transfer.progress import Progress

_MAX_SAVES = 50  # of one game, which is far more than it keeps
_RECORDING = re.compile(rf"recordings/((?:{'|'.join(games.NAMES)})-[a-z0-9-]{{1,60}})\.jsonl\.gz")


class SavedRun(Struct, frozen=True):
    state: RunState
    save: bytes
    journal: bytes


class GameContents(Struct, frozen=True):
    """`scores` are as stored, with any fields of a later release."""

    entry: Entry
    runs: dict[str, SavedRun]  # by their slots
    scores: list[dict[str, Any]]


class Contents:
    """Raises Damaged or TooNew. `notes` tells of what is passed over instead."""

    def __init__(self, bundle: Bundle, progress: Progress) -> None:
        self._bundle = bundle
        self.notes: list[str] = []
        self._unread = set(bundle.names)
        self.games = [self._of_game(entry) for entry in games.entries()]
        # By a run's id, whether its recording reaches its end.
        self.recordings: dict[str, bool] = {}
        self._check_recordings(progress)
        self.tips: list[str] = []
        with suppress(StorageError):  # at worst a tip shows again
            self.tips = tips_in(bundle.source / "tips.json", self._read("tips.json", MAX_SAVE))
        self.settings = Settings()
        try:
            name = "settings.toml"
            self.settings = settings_in(bundle.source / name, self._read(name, MAX_SAVE))
        except StorageError as error:
            self.notes.append(f"Its settings were left out. {error}")
        self.membership: Membership | None = None
        try:
            name = "league.json"
            self.membership = membership_in(bundle.source / name, self._read(name, MAX_SAVE))
        except StorageError as error:
            self.notes.append(f"Its league was left out. {error}")
        if unknown := sorted(self._unread):
            count = counted(len(unknown), "unknown file")
            self.notes.append(f"Passed over {count}, such as {quoted(unknown[0], 60)}.")

    def recording(self, run_id: str) -> bytes | None:
        name = f"recordings/{run_id}.jsonl.gz"
        return self._bundle.read(name) if run_id in self.recordings else None

    def _read(self, name: str, limit: int) -> bytes | None:
        self._unread.discard(name)
        return self._bundle.read(name, limit)

    def _of_game(self, entry: Entry) -> GameContents:
        name, scores = f"scores/{entry.name}.json", []
        if (data := self._read(name, MAX_LEADERBOARD)) is not None:
            path = self._bundle.source / name
            scores_in(path, data)
            scores = decode(path, data, dict[str, Any], MAX_LEADERBOARD)["scores"]
        names = {slot_named(f"saves/{entry.name}", name): name for name in self._bundle.names}
        if len(names) > _MAX_SAVES:
            raise Damaged(f"{files.named(self._bundle.source)} has too many runs in progress.")
        runs = {slot: self._saved_run(entry, name) for slot, name in names.items() if slot}
        if ORDINARY in runs and (slot := slot_of(runs[ORDINARY].state.save)) not in runs:
            runs[slot] = runs.pop(ORDINARY)
        return GameContents(entry, runs, scores)

    def _saved_run(self, entry: Entry, name: str) -> SavedRun:
        data = self._read(name, MAX_SAVE) or b""
        path = self._bundle.source / name
        state = RunState.restored(entry, decode(path, data, Save, MAX_SAVE), path, None)
        end = state.save.recorded
        journal = self._read(name.removesuffix("json") + "recording.jsonl", MAX_RECORDING) or b""
        if (len(journal := journal[: end.size]), zlib.crc32(journal)) != (end.size, end.checksum):
            raise Damaged(f"{files.named(path)} is damaged: its recording does not match it.")
        return SavedRun(state, data, journal)

    def _check_recordings(self, progress: Progress) -> None:
        """Only their packing, first line and end. The rest is checked whenever one is opened."""
        found = [*filter(None, map(_RECORDING.fullmatch, self._bundle.names))]
        damaged = []
        for name, run_id in progress.through("Checking", [each.group(0, 1) for each in found]):
            data, path = self._read(name, MAX_RECORDING) or b"", self._bundle.source / name
            try:
                self.recordings[run_id] = reaches_its_end(data, path, self._bundle.spend)
            except (Damaged, NotARecording):
                damaged.append(name)
        if damaged:
            count = counted(len(damaged), "damaged recording")
            self.notes.append(f"Passed over {count}, such as {damaged[0]}.")
