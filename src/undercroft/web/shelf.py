"""The recordings that are being watched, kept open so that seeking is quick."""

import hashlib
import re
import threading
from itertools import islice
from pathlib import Path

from undercroft.engine.frame import Frame
from undercroft.runs.hindsight import entry_of, look_back
from undercroft.runs.verify import Unconfirmed, verify
from undercroft.storage.playback import NotARecording, Recording, open_recording
from undercroft.storage.recordings import recording_path
from undercroft.web.requests import Stretch

OPEN_RECORDINGS = 4
_CHOSEN = "file-"


class Shelf:
    """A recording's key is its run's id, or for a chosen file, a digest of that."""

    def __init__(self) -> None:
        self._open: dict[str, Recording] = {}
        self._lock = threading.Lock()

    def put(self, key: str, recording: Recording) -> Recording:
        with self._lock:
            self._open.pop(key, None)
            self._open[key] = recording
            if len(self._open) > OPEN_RECORDINGS:
                del self._open[next(iter(self._open))]
        return recording

    def accept(self, data: bytes) -> dict[str, str]:
        """A file that the player chose. It is never written to disk."""
        recording = Recording(data, Path("That file"))
        entry_of(recording)
        key = _CHOSEN + hashlib.sha256(data).hexdigest()[:16]
        self.put(key, recording)
        return {"key": key}

    def programme(self, key: str) -> dict[str, object]:
        recording = self._get(key)
        return {
            "game": entry_of(recording).name,
            "seed": recording.header.run.setup.seed,
            "length": len(recording),
            "stages": look_back(recording).stages,
            "end": recording.end,
            "filed": not key.startswith(_CHOSEN) and recording_path(key).exists(),
        }

    def frames(self, key: str, stretch: Stretch) -> list[Frame]:
        recording = self._get(key)
        if stretch.start >= len(recording):
            raise ValueError(f"The recording has only {len(recording)} frames.")
        return list(islice(recording.frames(stretch.start), stretch.count))

    def verdict(self, key: str) -> dict[str, object]:
        try:
            return {"confirmed": True, "text": verify(self._get(key))}
        except Unconfirmed as doubt:
            return {"confirmed": False, "text": str(doubt)}

    def _get(self, key: str) -> Recording:
        recording = self._open.get(key)
        if recording is None and key.startswith(_CHOSEN):
            raise NotARecording("That file is no longer open. Choose it again.")
        return self.put(key, recording or open_recording(kept_file(key)))


def kept_file(key: str) -> Path:
    """The file of one of the player's own runs. No key leads out of their folder."""
    if not (re.fullmatch(r"[a-z0-9-]{1,64}", key) and recording_path(key).is_file()):
        raise NotARecording("There is no such recording. Its file may have been moved.")
    return recording_path(key)
