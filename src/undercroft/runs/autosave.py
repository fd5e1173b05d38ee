"""Saving a run after each command, in a file that other windows may be writing too."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Literal, NoReturn

from undercroft.engine.commands import Refused
from undercroft.runs.ending import archive_run, keep_result, scores_or_fresh_start
from undercroft.runs.run_state import RunState
from undercroft.runs.slots import slot_of
from undercroft.runs.tries import spend_other_tries
from undercroft.storage.errors import Damaged, StorageError
from undercroft.storage.playback import open_recording
from undercroft.storage.saves import SaveFile
from undercroft.storage.scores import Score, origin
from undercroft.storage.store import Store

_InSave = Literal["nothing", "this run", "another run"]
_Here = Literal["not begun", "going on", "ended here", "ended elsewhere", "ended in both"]


class OutOfDate(Refused):
    """Another window has played on. This one has caught up, and dropped the command."""


class Autosave:
    """Disk trouble never stops a run: it shows in `warning`, and the next command tries again."""

    def __init__(
        self,
        store: Store,
        state: RunState,
        file: SaveFile | None,
        notices: list[str],
        replaces: str | None = None,
    ) -> None:
        """`replaces` is the position of a saved run that the disk has not yet let us abandon."""
        self.store = store
        self.state = state
        self.score: Score | None = None
        self.filed = False  # whether the score and the recording are stored
        self.warning: str | None = None
        self._file = file
        self._notices = notices
        self._replaces = replaces

    @contextmanager
    def saving_afterwards(self) -> Iterator[None]:
        """Catch up with other windows, let the run be changed, and save it, all under the lock."""
        with ExitStack() as held:
            file = self._lock_and_catch_up(held)
            was_begun = self.state.save.is_begun
            yield
            if file:
                if self.state.save.is_begun and not was_begun:
                    spend_other_tries(file, self.state.save.run.setup)
                self._write(file)
            elif self.score:
                self.retry_if_unsaved()

    def sync(self) -> None:
        """Catch up with other windows (raising OutOfDate), or save what the disk refused before."""
        with ExitStack() as held:
            if (file := self._lock_and_catch_up(held)) and self.warning:
                self._write(file)

    def retry_if_unsaved(self) -> None:
        if self.warning:
            with suppress(OutOfDate):
                self.sync()

    @property
    def slot(self) -> str:
        return self._file.slot if self._file else slot_of(self.state.save)

    def failed(self, error: StorageError) -> None:
        self.warning = f"Not saved! {error} You can play on."

    def _write(self, file: SaveFile) -> None:
        try:
            if self.score:
                archive_run(self.state, file, self._notices, self.score)
                self.filed = True
            else:
                self.state.write(file)
                self.state.split_long_recording(file, self._notices)
            self.warning = None
        except StorageError as error:
            self.failed(error)

    def _lock_and_catch_up(self, held: ExitStack) -> SaveFile | None:
        """The file, if this window may write to it."""
        if self._file is None or self.filed:
            return None
        try:
            held.enter_context(self._file.lock)
            if self._file.changed():
                self._catch_up(self._file.reopened())
            if not self.filed and self.state.journal.cut_short():
                self.state.mend_recording(self._file, self._notices)
        except StorageError as error:
            self.failed(error)
            return None
        return None if self.filed else self._file

    def _catch_up(self, file: SaveFile) -> None:
        """The save is not as this window left it. `file` becomes ours only if that is mended."""
        mine, theirs = origin(self.state.save.run.id), self._unfinished_run_in(file)
        in_save: _InSave = "nothing"
        if theirs:
            in_save = "this run" if origin(theirs.save.run.id) == mine else "another run"
        scores = (
            []
            if in_save == "this run"
            else scores_or_fresh_start(self.store, self.state.entry.name, self._notices)
        )
        listed = next((score for score in scores if origin(score.id) == mine), None)

        match in_save, self._state_here(listed is not None):
            case "this run", "ended here":
                raise StorageError("Another window has played on.")
            case "this run", _ if theirs and theirs.journal.mark == self.state.journal.mark:
                self.state, self._file = theirs, file  # it has a rival now, or has lost its rank
            case "this run", _ if theirs:
                self._join(theirs, file, "has played on. This one has caught up")
            case "another run", "not begun" | "ended elsewhere" if theirs:
                self._join(theirs, file, "has started a new run. This one has joined it")
            case _, "ended elsewhere" | "ended in both" if listed:
                self._accept_ending(listed)
            # From here on, the run is neither in the save nor on the leaderboard.
            case "another run", _:
                self._keep_without_save(file)
            case "nothing", _:
                self._save_anew(file)

    def _unfinished_run_in(self, file: SaveFile) -> RunState | None:
        try:
            theirs = RunState.load(self.state.entry, file, self._notices)
        except Damaged as error:
            self._notices.append(str(error))
            return None
        if theirs and (theirs.over or theirs.position == self._replaces):
            archive_run(theirs, file, self._notices)
            return None
        return theirs

    def _state_here(self, on_leaderboard: bool) -> _Here:
        if on_leaderboard:
            return "ended in both" if self.score else "ended elsewhere"
        if self.score:
            return "ended here"
        return "going on" if self.state.save.is_begun else "not begun"

    def _join(self, theirs: RunState, file: SaveFile, news: str) -> NoReturn:
        self.state, self._file, self.warning = theirs, file, None
        raise OutOfDate(f"Another window {news}.")

    def _accept_ending(self, score: Score) -> NoReturn:
        with suppress(StorageError):  # without the recording, the last frame here has to do
            recording = open_recording(self.store, self.store.recording_path(score.id))
            self.state.frame = recording.frame(len(recording) - 1)
        self.score, self.warning, self.filed = score, None, True
        raise OutOfDate("Another window has ended this run.")

    def _keep_without_save(self, file: SaveFile) -> None:
        """The other run has the journal's file too, so this one's recording stays in memory."""
        if not self.state.journal.intact():
            self.state.start_recording(file.journal_path)
        if not self.score:
            raise StorageError("Another window's run is in the save. This one is kept at its end.")
        keep_result(self.store, self.state, self.score, self._notices)
        self.warning, self.filed = None, True

    def _save_anew(self, file: SaveFile) -> None:
        if not self.state.journal.intact():
            self.state.mend_recording(file, self._notices)
        self.state.write(file)
        self._file = file
