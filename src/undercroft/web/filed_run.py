"""A finished run as its score and recording tell it, for an end screen that outlives its run."""

from undercroft.engine.entry import Entry
from undercroft.engine.game import Setup
from undercroft.runs.hindsight import look_back
from undercroft.runs.lobby import Lobby
from undercroft.runs.run import Review
from undercroft.runs.wish import again
from undercroft.storage.playback import Recording, open_recording
from undercroft.storage.recordings import recording_path
from undercroft.storage.scores import Score


class FiledRun:
    """It answers what a finished `Run` does."""

    def __init__(self, entry: Entry, score: Score) -> None:
        self.entry = entry
        self.score = score
        self.recording_path = recording_path(score.id)
        self._recording = open_recording(self.recording_path)

    @property
    def setup(self) -> Setup:
        return self._recording.header.run.setup

    @property
    def recent(self) -> list[str]:
        return [message for _, message in look_back(self._recording).log]

    def recording(self) -> Recording:
        return self._recording

    def review(self) -> Review | None:
        replayed = Lobby(stored=False).start(self.entry, again(self.setup))
        for command in self._recording.commands():
            replayed.command(command)
        return replayed.review()
