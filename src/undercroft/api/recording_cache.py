"""The recordings that are being watched, kept open so that seeking is quick."""

import hashlib
import re
from itertools import islice
from pathlib import Path

from msgspec import Struct

from undercroft.api.replies import Manual, manual_of
from undercroft.api.requests import FramesRequest, RecordingRequest
from undercroft.engine.frame import Frame
from undercroft.runs.challenges import open_challenge
from undercroft.runs.replaying import NotVerified
from undercroft.runs.timeline import Timeline, entry_of, timeline_of
from undercroft.runs.verify import verify
from undercroft.storage import files
from undercroft.storage.codes import looks_like_code
from undercroft.storage.errors import NotARecording
from undercroft.storage.formats import MAX_RECORDING
from undercroft.storage.playback import Recording, open_recording
from undercroft.storage.recordings import End
from undercroft.storage.store import Store

OPEN_RECORDINGS = 4
_UPLOADED = "file-"


class Uploaded(Struct):
    key: str


class RecordingSummary(Struct):
    game: str
    seed: str
    manual: Manual | None
    length: int
    stages: list[int]
    end: End | None
    filed: bool


class Frames(Struct):
    frames: list[Frame]


class Verdict(Struct):
    confirmed: bool
    text: str


class RecordingCache:
    """A recording's key is its run's id, an uploaded file's digest, or a friend's code."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: dict[str, tuple[Recording, Timeline]] = {}

    def put(self, key: str, recording: Recording) -> Timeline:
        return self._keep(key, (recording, timeline_of(recording)))[1]

    def recording(self, key: str) -> Recording:
        return self._get(key)[0]

    def upload(self, data: bytes) -> Uploaded:
        """A file that the player chose. It is never written to disk."""
        key = _UPLOADED + hashlib.sha256(data).hexdigest()[:16]
        if key not in self._open:
            self.put(key, Recording(data, Path("That file")))
        return Uploaded(key=key)

    def summary(self, request: RecordingRequest) -> RecordingSummary:
        recording, timeline = self._get(request.key)
        return RecordingSummary(
            game=entry_of(recording).name,
            seed=recording.header.run.setup.seed,
            manual=manual_of(entry_of(recording).under(recording.header.run.setup)),
            length=len(recording),
            stages=timeline.stages,
            end=recording.end,
            filed=self._is_filed(request.key),
        )

    def frames(self, request: FramesRequest) -> Frames:
        recording = self.recording(request.key)
        if request.start >= len(recording):
            raise ValueError(f"The recording has only {len(recording)} frames.")
        return Frames(list(islice(recording.frames(request.start), request.count)))

    def verify(self, request: RecordingRequest) -> Verdict:
        try:
            return Verdict(True, verify(self.recording(request.key)))
        except NotVerified as doubt:
            return Verdict(False, str(doubt))

    def file(self, request: RecordingRequest) -> bytes:
        return files.read(self._own_path(request.key), MAX_RECORDING) or b""

    def _get(self, key: str) -> tuple[Recording, Timeline]:
        if known := self._open.get(key):
            return self._keep(key, known)
        if key.startswith(_UPLOADED):
            raise NotARecording("That file is no longer open. Choose it again.")
        if looks_like_code(key):
            recording = open_challenge(key).watchable()
        else:
            recording = open_recording(self._store, self._own_path(key))
        return recording, self.put(key, recording)

    def _keep(self, key: str, opened: tuple[Recording, Timeline]) -> tuple[Recording, Timeline]:
        # Replaced and never changed, since a game's ending may add one while another is watched.
        others = [pair for pair in self._open.items() if pair[0] != key]
        self._open = dict([*others, (key, opened)][-OPEN_RECORDINGS:])
        return opened

    def _is_filed(self, key: str) -> bool:
        """No key leads out of the player's folder."""
        is_id = re.fullmatch(r"[a-z0-9-]{1,64}", key)
        return bool(is_id) and self._store.recording_path(key).is_file()

    def _own_path(self, key: str) -> Path:
        if not self._is_filed(key):
            raise NotARecording("There is no such recording. Its file may have been moved.")
        return self._store.recording_path(key)
