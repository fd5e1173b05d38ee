"""A finished run as its score and recording tell it, for an end screen that outlives its run."""

from undercroft.engine.entry import Entry
from undercroft.engine.game import Answer
from undercroft.engine.setup import Setup
from undercroft.runs.manager import RunManager
from undercroft.runs.run import Lesson, Run
from undercroft.runs.start_options import options_from
from undercroft.runs.timeline import timeline_of
from undercroft.storage.playback import Recording, open_recording
from undercroft.storage.saves import Rival
from undercroft.storage.scores import Score
from undercroft.storage.store import Store


class FinishedRun:
    """It answers what a finished `Run` does."""

    def __init__(self, store: Store, entry: Entry, score: Score) -> None:
        self._store, self.entry = store, entry
        self.score = score
        self.recording_path = store.recording_path(score.id)
        self._recording = open_recording(store, self.recording_path)

    @property
    def setup(self) -> Setup:
        return self._recording.header.run.setup

    @property
    def rival(self) -> Rival | None:
        return self._recording.end.rival if self._recording.end else None

    @property
    def recent(self) -> list[str]:
        return [message for _, message in timeline_of(self._recording).log]

    def recording(self) -> Recording:
        return self._recording

    def ask(self, question: str) -> Answer:
        return self._replayed().ask(question)

    def review(self) -> Lesson | None:
        return self._replayed().review()

    def _replayed(self) -> Run:
        replayed = RunManager(self._store, stored=False).start(self.entry, options_from(self.setup))
        for command in self._recording.commands():
            replayed.command(command)
        return replayed
