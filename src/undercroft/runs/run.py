"""A run as a front end sees it: send a command, get frames, and it is saved."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NoReturn

from msgspec import Struct

from undercroft.engine.commands import Refused, words
from undercroft.engine.frame import Frame
from undercroft.engine.game import Answer, Setup
from undercroft.engine.grid import DIRECTIONS, Point
from undercroft.engine.text import quoted
from undercroft.runs.ending import (
    conclude,
    file_away,
    publish,
    scores_or_none_yet,
    whole_recording,
)
from undercroft.runs.progress import UNDO_REASON, Progress
from undercroft.runs.wish import daily_seed
from undercroft.storage.errors import Damaged, StorageError
from undercroft.storage.playback import Recording, open_recording
from undercroft.storage.recordings import recording_path
from undercroft.storage.saves import SaveFile
from undercroft.storage.scores import Score


class Behind(Refused):
    """Another window has played on. This one has caught up, and dropped the command."""


class NeedsConfirmation(Refused):
    """The message is a question for the player. On a yes, press again with `confirmed`."""


class HeldKeyStopped(Refused):
    """The message, if there is one, is the reason. Ignore the key until it has been let go."""


class Reply(Struct, frozen=True):
    """A frame for each step taken, all that was said on the way, and a question's answer."""

    frames: list[Frame]
    messages: list[str]
    answer: Answer | None = None


class Review(Struct, frozen=True):
    """`moment` is the position that it speaks of, if that is not the last."""

    text: str
    tiles: tuple[Point, ...] = ()
    moment: Frame | None = None


class Run:
    """Disk trouble never stops a run: it shows in `warning`, and the next command tries again."""

    def __init__(
        self,
        progress: Progress,
        file: SaveFile | None,
        notices: list[str],
        replaces: str | None = None,
    ) -> None:
        """`replaces` is the position of a saved run that the disk has not yet let us abandon."""
        self.entry = progress.entry
        self.warning: str | None = None
        self.score: Score | None = None
        # Set by a front end whose commands make a run unranked, to the reason.
        self.unranks: str | None = None
        self._progress = progress
        self._file = file
        self._notices = notices
        self._replaces = replaces
        self._filed = False
        self._before_press = progress.frame

    @property
    def frame(self) -> Frame:
        return self._progress.frame

    @property
    def setup(self) -> Setup:
        return self._progress.save.run.setup

    @property
    def recent(self) -> list[str]:
        """The last few messages, oldest first."""
        return self._progress.save.recent

    @property
    def unranked(self) -> str | None:
        """Why the run is not ranked, if it is not."""
        return self._progress.save.unranked

    @property
    def begun(self) -> bool:
        return self._progress.save.commands > 0

    @property
    def position(self) -> str:
        """Changes with every accepted command and at the end, alike in every window."""
        return self._progress.position + (":over" if self.score else "")

    @property
    def recording_path(self) -> Path | None:
        return recording_path(self.score.id) if self.score and self._filed else None

    @property
    def is_daily(self) -> bool:
        return self.setup.seed == daily_seed()

    @property
    def advice(self) -> str | None:
        return None if self.score else self._progress.game.advice()

    @property
    def abandon_warning(self) -> str | None:
        """What a new game would cost, if anything."""
        if self.score or not self.begun:
            return None
        ranked_daily = self.is_daily and not self.unranked
        run = "Your one ranked try at today's daily run" if ranked_daily else "Your run"
        return f"{run} is on turn {self.frame.turn}. A new game files it as abandoned."

    def press(self, intent: str, *, held: bool = False, confirmed: bool = False) -> Reply:
        """A person's key or click: a command or a shortcut, guarded against slips."""
        game, intent = self._progress.game, " ".join(words(intent))
        if held:
            repeats = not self.score and (intent in DIRECTIONS or intent == "wait")
            reason = game.reason_to_stop(self._before_press, self.frame, intent) if repeats else ""
            if reason is not None:
                raise HeldKeyStopped(reason)
        if self.score:
            return self.command(intent)
        command = game.command_for(intent)
        if not confirmed and (question := self._warning_before(command)):
            raise HeldKeyStopped("You stop: it is risky.") if held else NeedsConfirmation(question)
        self._before_press = self.frame
        return self.command(command)

    def _warning_before(self, command: str) -> str | None:
        game = self._progress.game
        if not self.unranked and (command in self.entry.spoilers or game.takes_back(command)):
            return f"This run is ranked, and {quoted(command)} makes it unranked. Go on?"
        return game.warning_before(command)

    def command(self, text: str) -> Reply:
        """Carry out any command or question, or raise Refused."""
        parts = words(text)
        command = " ".join(parts)
        spoiler = parts[0] in self.entry.spoilers
        if parts[0] in self.entry.questions and not spoiler:
            answer = self.ask(command)
            return Reply([], [answer.text], answer)
        # A hint can take a while to find, and other windows should not wait for that.
        hint = self.ask(command) if spoiler else None
        with ExitStack() as held:
            writable = self._get_in_step(held)
            if self.score:
                raise Refused("This run is over.")
            reply = self._take_hint(command, hint) if hint else self._play(command)
            self._progress.unrank(self.unranks)
            self._progress.remember(reply.messages)
            if self.frame.outcome:
                self.score = conclude(self._progress)
            if writable:
                self._store()
            elif self.score:
                self.leave()
        return reply

    def ask(self, question: str) -> Answer:
        """A question that costs nothing. Send spoilers through `command`."""
        return self._progress.game.ask(question)

    def review(self) -> Review | None:
        """What the game has to say about how it was played, once it is over."""
        if "review" not in self.entry.questions or not self._progress.game.outcome:
            return None
        answer, moment = self.ask("review"), None
        with suppress(StorageError):
            for frame in () if answer.turn is None else self.recording().frames():
                if frame.turn == answer.turn:  # after an undo, it is the later one that stood
                    moment = frame
        return Review(answer.text, answer.tiles, moment)

    def sync(self) -> None:
        """Catch up with other windows (raising Behind), or save what the disk refused before."""
        with ExitStack() as held:
            if self._get_in_step(held) and self.warning:
                self._store()

    def leave(self) -> None:
        """One last try at saving, if the disk has been failing."""
        if self.warning:
            with suppress(Behind):
                self.sync()

    def recording(self) -> Recording:
        if self.recording_path:
            return open_recording(self.recording_path)
        if not self._progress.journal.intact():
            raise StorageError("The recording has changed on disk. Make a move to catch up.")
        data = b"".join(whole_recording(self._progress, self.score))
        return Recording(data, Path("The recording"))

    def _play(self, command: str) -> Reply:
        game = self._progress.game
        frames = []
        steps = game.expand(command)
        try:
            while True:
                frames.append(self._progress.step(next(steps)))
        except StopIteration as stop:
            reason = [stop.value] if stop.value else []
        if game.summary().aided:
            self._progress.unrank(UNDO_REASON)
        return Reply(frames, [message for frame in frames for message in frame.messages] + reason)

    def _take_hint(self, command: str, hint: Answer) -> Reply:
        self._progress.note_hint(command)
        return Reply([], [hint.text], hint)

    def _get_in_step(self, held: ExitStack) -> bool:
        """Take the lock and look at the disk. Returns whether this window may write."""
        if self._file is None or self._filed:
            return False
        try:
            held.enter_context(self._file.lock)
            if self._file.changed():
                self._catch_up(self._file.reopened())
            if not self._filed and self._progress.journal.cut_short():
                self._progress.mend_recording(self._file, self._notices)
        except StorageError as error:
            self.warning = unsaved(error)
            return False
        return not self._filed

    def _catch_up(self, file: SaveFile) -> None:
        """`file` becomes this window's only on success, so a failed try is made again."""
        try:
            theirs = Progress.load(self.entry, file, self._notices)
        except Damaged as error:
            self._notices.append(str(error))
            theirs = None
        if theirs and (theirs.over or theirs.position == self._replaces):
            file_away(theirs, file, self._notices)
            theirs = None
        mine = self._progress.save.run.id
        if theirs and theirs.save.run.id == mine:
            if self.score:
                raise StorageError("Another window has played on.")
            self._join(theirs, file, "Another window has played on. This one has caught up.")
        scores = scores_or_none_yet(self.entry.name, self._notices)
        filed = next((score for score in scores if score.id == mine), None)
        if theirs and not self.score and (filed or not self.begun):
            self._join(
                theirs, file, "Another window has started a new run. This one has joined it."
            )
        if filed:
            self._accept_ending(filed)
        # This run is neither in the save nor on the leaderboard: here is its only copy.
        if theirs:
            self._keep_without_save()
        else:
            if not self._progress.journal.intact():
                self._progress.mend_recording(file, self._notices)
            self._progress.write(file)
            self._file = file

    def _join(self, theirs: Progress, file: SaveFile, news: str) -> NoReturn:
        self._progress, self._file, self.warning = theirs, file, None
        raise Behind(news)

    def _accept_ending(self, score: Score) -> NoReturn:
        with suppress(StorageError):  # without the recording, the last frame here has to do
            recording = open_recording(recording_path(score.id))
            self._progress.frame = recording.frame(len(recording) - 1)
        self.score, self.warning, self._filed = score, None, True
        raise Behind("Another window has ended this run.")

    def _keep_without_save(self) -> None:
        """The save holds another window's run, and so does the journal's file."""
        if not self._progress.journal.intact():
            assert self._file
            self._progress.start_recording(self._file.journal_path)
        if not self.score:
            raise StorageError("Another window's run is in the save. This one is kept at its end.")
        publish(self._progress, self.score, self._notices)
        self.warning, self._filed = None, True

    def _store(self) -> None:
        assert self._file
        try:
            if self.score:
                file_away(self._progress, self._file, self._notices)
                self._filed = True
            else:
                self._progress.write(self._file)
                self._progress.part_recording_if_long(self._file, self._notices)
        except StorageError as error:
            self.warning = unsaved(error)
        else:
            self.warning = None


def unsaved(error: StorageError) -> str:
    return f"Not saved! {error} You can play on."
