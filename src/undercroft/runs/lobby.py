"""The way into runs: continue one, start one, or see how past ones did."""

from contextlib import ExitStack, suppress

from undercroft.engine.entry import Entry
from undercroft.engine.game import Setup
from undercroft.runs.ending import file_away, scores_or_none_yet
from undercroft.runs.progress import Progress
from undercroft.runs.run import Run, unsaved
from undercroft.runs.standings import best_first
from undercroft.runs.wish import Wish, daily_seed
from undercroft.storage import files
from undercroft.storage.errors import Damaged, Newer, StorageError
from undercroft.storage.saves import SaveFile
from undercroft.storage.scores import Score, read_scores, scores_path


class Lobby:
    """With `stored` off, no run or score is read or written."""

    def __init__(self, *, stored: bool = True) -> None:
        self.stored = stored
        # The game and setup last opened, for a crash report.
        self.latest: tuple[str, Setup] | None = None
        self._notices: list[str] = []

    def take_notices(self) -> list[str]:
        """What the player should hear of, once: files that were set aside on the way."""
        count = len(self._notices)  # another thread may be adding one
        taken, self._notices[:count] = self._notices[:count], []
        return taken

    def resume(self, entry: Entry) -> Run | None:
        """The saved run, if any. Raises Damaged once the save is set aside, or Newer."""
        file = SaveFile(entry.name)
        if not self.stored or not file.changed():
            return None
        try:
            with file.lock:
                progress = Progress.load(entry, file, self._notices)
                if progress and progress.over:
                    file_away(progress, file, self._notices)
        except Damaged:
            raise
        except StorageError:  # nothing can be written, but the save may still be played
            progress = Progress.read(entry, file)
        if progress is None or progress.over:
            return None
        self.latest = entry.name, progress.save.run.setup
        return Run(progress, file, self._notices)

    def resume_or_notice(self, entry: Entry) -> Run | None:
        """Like `resume`, for a front end that goes on after a damaged save."""
        try:
            return self.resume(entry)
        except Damaged as error:
            self._notices.append(f"{error} You can start a new game.")
            return None

    def start(self, entry: Entry, wish: Wish) -> Run:
        """A new run; the saved one is filed as abandoned. Raises ValueError, or Newer."""
        file = SaveFile(entry.name)
        setup = wish.setup(entry)
        self.latest = entry.name, setup
        progress = Progress.begin(entry, setup, file.journal_path)
        if wish.board is not None:
            progress.unrank("the board was chosen")
        elif wish.seed is not None and setup.seed != daily_seed():
            progress.unrank("the seed was chosen")
        if not self.stored:
            progress.unrank("it is not saved")
            return Run(progress, None, self._notices)
        with suppress(Damaged):
            Progress.read(entry, file)  # a newer save stops us here, with nothing touched
        run = Run(progress, file, self._notices)
        with ExitStack() as held:
            try:
                held.enter_context(file.lock)
                self._abandon(entry, file)
                if wish.seed is not None and run.unranked is None and self._tried_today(entry):
                    progress.unrank("it is not the day's first try")
                progress.write(file)
            except StorageError as error:
                if file.path.exists():  # the old run is still there, and is not ours to overwrite
                    run = Run(progress, None, self._notices)
                run.warning = unsaved(error)
        return run

    def leaderboard(self, entry: Entry) -> list[Score]:
        """Best first, ranked before the others. Raises Damaged once the file is set aside."""
        if not self.stored:
            return []
        file = SaveFile(entry.name)
        with suppress(StorageError):  # a bad save is for `resume` to report
            if (progress := Progress.read(entry, file)) and progress.over:
                self.resume(entry)
        try:
            scores = read_scores(entry.name)
        except Damaged:
            with file.lock, files.setting_aside(scores_path(entry.name)):
                scores = read_scores(entry.name)
        return best_first(entry, scores)

    def _abandon(self, entry: Entry, file: SaveFile) -> None:
        try:
            if old := Progress.load(entry, file, self._notices):
                file_away(old, file, self._notices)
        except Damaged as error:
            self._notices.append(str(error))
            file.read()

    def _tried_today(self, entry: Entry) -> bool:
        seed = daily_seed()
        try:
            return any(s.seed == seed for s in scores_or_none_yet(entry.name, self._notices))
        except Newer:
            return True
