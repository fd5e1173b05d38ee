"""The recordings that are being watched, kept open so that seeking is quick."""

import hashlib
import re
import threading
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from undercroft.runs.hindsight import Hindsight, entry_of, look_back
from undercroft.runs.verify import Unconfirmed, verify
from undercroft.storage.playback import NotARecording, Recording, open_recording
from undercroft.storage.recordings import recording_path
from undercroft.web.requests import Stretch

OPEN_RECORDINGS = 4
EARLIER_MESSAGES = 30
_CHOSEN = "file-"


class OpenRecording(NamedTuple):
    recording: Recording
    hindsight: Hindsight


class Shelf:
    """A recording's key is its run's id, or for a chosen file, a digest of that."""

    def __init__(self) -> None:
        self._open: dict[str, OpenRecording] = {}
        self._lock = threading.Lock()
        # Unpacking takes several times a recording's size in memory.
        self._unpacking = threading.Lock()

    def put(self, key: str, recording: Recording) -> OpenRecording:
        return self._keep(key, OpenRecording(recording, look_back(recording)))

    def accept(self, data: bytes) -> dict[str, str]:
        """A file that the player chose. It is never written to disk."""
        key = _CHOSEN + hashlib.sha256(data).hexdigest()[:16]
        self._get(key, data)
        return {"key": key}

    def programme(self, key: str) -> dict[str, object]:
        recording, hindsight = self._get(key)
        return {
            "game": entry_of(recording).name,
            "seed": recording.header.run.setup.seed,
            "length": len(recording),
            "stages": hindsight.stages,
            "end": recording.end,
            "filed": not key.startswith(_CHOSEN) and recording_path(key).exists(),
        }

    def frames(self, key: str, stretch: Stretch) -> dict[str, object]:
        """Some frames, and the last messages before the first of them."""
        recording, hindsight = self._get(key)
        if stretch.start >= len(recording):
            raise ValueError(f"The recording has only {len(recording)} frames.")
        said = hindsight.said_before[stretch.start]
        return {
            "frames": list(islice(recording.frames(stretch.start), stretch.count)),
            "earlier": [text for _, text in hindsight.log[max(0, said - EARLIER_MESSAGES) : said]],
        }

    def verdict(self, key: str) -> dict[str, object]:
        try:
            return {"confirmed": True, "text": verify(self._get(key).recording)}
        except Unconfirmed as doubt:
            return {"confirmed": False, "text": str(doubt)}

    def _get(self, key: str, chosen: bytes | None = None) -> OpenRecording:
        if known := self._open.get(key):
            return self._keep(key, known)
        if chosen is None and key.startswith(_CHOSEN):
            raise NotARecording("That file is no longer open. Choose it again.")
        with self._unpacking:
            if chosen is None:
                return self._open.get(key) or self.put(key, open_recording(kept_file(key)))
            return self.put(key, Recording(chosen, Path("That file")))

    def _keep(self, key: str, opened: OpenRecording) -> OpenRecording:
        with self._lock:
            self._open.pop(key, None)
            self._open[key] = opened
            if len(self._open) > OPEN_RECORDINGS:
                del self._open[next(iter(self._open))]
        return opened


def kept_file(key: str) -> Path:
    """The file of one of the player's own runs. No key leads out of their folder."""
    if not (re.fullmatch(r"[a-z0-9-]{1,64}", key) and recording_path(key).is_file()):
        raise NotARecording("There is no such recording. Its file may have been moved.")
    return recording_path(key)
