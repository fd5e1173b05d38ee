"""One game's runs, shared by every tab."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from msgspec import structs

from undercroft.api.finished_run import FinishedRun
from undercroft.api.preferences import Preferences
from undercroft.api.recording_cache import RecordingCache
from undercroft.api.replies import RunView, StartQuestion, manual_of
from undercroft.api.requests import (
    CheckRequest,
    MoveRequest,
    OpenRequest,
    QuestionRequest,
    RunRequest,
    StartRequest,
)
from undercroft.engine.commands import Refused, words
from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame
from undercroft.engine.game import Answer
from undercroft.engine.ladder import LadderBoard
from undercroft.engine.text import quoted
from undercroft.runs.autosave import OutOfDate
from undercroft.runs.board_links import board_in
from undercroft.runs.challenges import open_challenge
from undercroft.runs.ladder import Climb, options_for
from undercroft.runs.manager import RunManager
from undercroft.runs.practice import practice_from
from undercroft.runs.rivalry import standing
from undercroft.runs.run import HeldKeyStopped, NeedsConfirmation, Run
from undercroft.runs.saved_runs import named_run, replaced_run
from undercroft.runs.start_options import StartOptions, daily_seed, day_of, options_from, today
from undercroft.runs.timeline import entry_of
from undercroft.settings.tips import Tips
from undercroft.storage.errors import StorageError
from undercroft.storage.store import Store

Reply = TypeVar("Reply", bound=RunView | StartQuestion)

TRAIL_STEPS = 40
_REMEMBERED_REPLIES = 8
_BEHIND = "The run has gone on in another window. This one has caught up."
_GONE = "That run is over. This is a new one."
_OVER = "That run is over. This is another of yours."
_LOST = "Undercroft stopped before your last moves could be saved. Play goes on without them."


class GameSession:
    def __init__(
        self, store: Store, entry: Entry, preferences: Preferences, recordings: RecordingCache
    ) -> None:
        self.entry = entry
        self.manager = RunManager(store)
        self._preferences = preferences
        self._recordings = recordings
        self._tips = Tips(entry, store)
        self._runs: dict[str, Run] = {}  # by slot, and kept once they are over
        self._replies: deque[tuple[MoveRequest | StartRequest, RunView | StartQuestion]] = deque(
            maxlen=_REMEMBERED_REPLIES
        )
        # An unsaved position that is not among these was lost with an earlier server.
        self._unsaved: set[str] = set()

    @property
    def warning(self) -> str | None:
        return next((run.warning for run in self._runs.values() if run.warning), None)

    def find(self, which: RunRequest) -> Run | FinishedRun:
        if which.id is None:
            return self._run_in(which.slot)
        for run in self._runs.values():
            if run.score and run.score.id == which.id:
                return run
        for score in self.manager.leaderboard(self.entry):
            if score.id == which.id:
                return FinishedRun(self.manager.store, self.entry, score)
        raise ValueError("That run is not on the leaderboard.")

    def in_progress(self) -> list[Run]:
        """The unfinished runs, from the latest, brought up to date with other windows."""
        for run in self._runs.values():
            with suppress(OutOfDate):  # each tab finds that out from its own position
                run.sync()
        # With a warning, the save on disk is that very run, before its end.
        held = [slot for slot, run in self._runs.items() if run.warning or not run.score]
        self._runs |= {run.slot: run for run in self.manager.in_progress(self.entry, without=held)}
        going = (run for run in self._runs.values() if not run.score)
        return sorted(going, key=lambda run: run.played, reverse=True)

    def lesson(self) -> LadderBoard | None:
        """Where a newcomer should go on."""
        if self.entry.ladder and self.entry.ladder().has_lessons:
            with suppress(StorageError):  # the home page and the leaderboard report it
                return Climb(self.entry, self.manager.leaderboard(self.entry)).lesson
        return None

    def leave(self) -> bool:
        """Returns whether every move is saved."""
        for run in self._runs.values():
            run.leave()
        return not self.warning

    def open(self, request: OpenRequest) -> RunView:
        """Continue, or start if there is nothing to continue."""
        asked = self._linked(request.board_code) or StartOptions(request.seed, request.chosen)
        options, runs = asked.spelled_out(self.entry), self.in_progress()
        saved = next((run for run in runs if run.slot == request.slot), None)
        if saved := saved or named_run(self.manager, self.entry, options, runs):
            return self._whole_view(saved)
        if options == StartOptions() and (lesson := self.lesson()):
            return self._begin(options_for(lesson))
        saved = replaced_run(self.manager, self.entry, options, runs)
        if saved and saved.begun:
            view = self._whole_view(saved)
            view.contradiction = options.contradiction(self.entry, saved.setup)
            return view
        stake, view = self.manager.stake(self.entry, asked), self._begin(options)
        view.notices += [f"{stake} It counts from your first move."] if stake else []
        return view

    def start(self, request: StartRequest) -> RunView | StartQuestion:
        return self._once(request, lambda: self._start(request))

    def move(self, request: MoveRequest) -> RunView:
        return self._once(request, lambda: self._move(request))

    def check(self, request: CheckRequest) -> RunView:
        """For an idle tab: news from other windows, and another try at a full disk."""
        self.in_progress()
        return self._catching_up(request) or self._view(self._runs[request.slot])

    def ask(self, request: QuestionRequest) -> Answer:
        try:
            if words(request.question)[0] in self.entry.controls.spoilers:
                raise Refused("That is no free question. Send it as a command.")
            return self.find(RunRequest(request.id, request.slot)).ask(request.question)
        except Refused as refusal:
            return Answer(str(refusal))

    def _linked(self, code: str | None) -> StartOptions | None:
        """Under no seed of the link's choosing, so that it can pass for no other run."""
        return None if code is None else StartOptions(board=board_in(self.entry, code))

    def _run_in(self, slot: str) -> Run:
        if slot not in self._runs:
            self.in_progress()
        if slot not in self._runs:
            raise ValueError(f"No run of {self.entry.title} is open. Reload the page.")
        return self._runs[slot]

    def _once(self, request: MoveRequest | StartRequest, work: Callable[[], Reply]) -> Reply:
        for earlier, view in self._replies:
            if earlier == request:
                return cast(Reply, view)
        view = work()
        self._replies.append((request, view))
        return view

    def _begin(self, options: StartOptions, refusal: str | None = None) -> RunView:
        run = self.manager.start(self.entry, options)
        self._runs[run.slot] = run
        return self._whole_view(run, refusal)

    def _options(self, request: StartRequest) -> StartOptions:
        if linked := self._linked(request.board_code):
            return linked
        if request.again:
            run = self.find(RunRequest(request.again))
            return options_from(run.setup, run.rival)
        if request.challenge is not None:
            friend = open_challenge(request.challenge)
            if friend.entry is not self.entry:
                raise ValueError(f"That code is for {friend.entry.title}.")
            return friend.options
        if request.practice:
            recording = self._recordings.recording(request.practice.key)
            if entry_of(recording) is not self.entry:
                raise ValueError(f"That is no recording of {self.entry.title}.")
            return practice_from(recording, request.practice.step)
        day = today() if request.daily else request.day
        if day is not None and not (day_of(daily_seed(day)) and day <= today()):
            raise ValueError(f"There is no daily run for {quoted(day)} yet.")
        return StartOptions(request.seed, request.chosen, request.board, day)

    def _start(self, request: StartRequest) -> RunView | StartQuestion:
        options = self._options(request)
        runs = self.in_progress()
        goes_on = options.day or request.challenge
        if goes_on and (saved := named_run(self.manager, self.entry, options, runs)):
            saved.take_on(options.rival)
            return self._whole_view(saved)
        saved = replaced_run(self.manager, self.entry, options, runs)
        if not request.stake and (stake := self.manager.stake(self.entry, options)):
            return StartQuestion(stake, {"stake": True})
        if saved and saved.abandon_warning and request.abandon != saved.position:
            news = "The run has gone on in another window. " if request.abandon else ""
            return StartQuestion(news + saved.abandon_warning, {"abandon": saved.position})
        return self._begin(options)

    def _move(self, request: MoveRequest) -> RunView:
        if (run := self._runs.get(request.slot)) is None or run.position != request.position:
            self.in_progress()
        if view := self._catching_up(request):
            return view
        run = self._runs[request.slot]
        try:
            reply = run.press(request.command, held=request.held, confirmed=request.confirmed)
        except OutOfDate as behind:
            return self._whole_view(run, str(behind))
        except NeedsConfirmation as question:
            return structs.replace(self._view(run), question=str(question))
        except HeldKeyStopped as reason:
            return structs.replace(self._view(run, refusal=str(reason) or None), stopped=True)
        except Refused as refusal:
            return self._view(run, refusal=str(refusal))
        view = self._view(run, run.frame if reply.frames else None)
        view.messages, view.answer = reply.messages, reply.answer
        view.trail = [frame.you for frame in reply.frames[-TRAIL_STEPS:]]
        return view

    def _catching_up(self, tab: CheckRequest | MoveRequest) -> RunView | None:
        lost = tab.unsaved and tab.position not in self._unsaved
        if run := self._runs.get(tab.slot):
            is_current = run.position == tab.position
            return None if is_current else self._whole_view(run, _LOST if lost else _BEHIND)
        if run := next(iter(self.in_progress()), None):
            return self._whole_view(run, _LOST if lost else _OVER)
        return self._begin(StartOptions(), _LOST if lost else _GONE)

    def _whole_view(self, run: Run, refusal: str | None = None) -> RunView:
        view = self._view(run, run.frame, refusal)
        view.recent, view.manual = run.recent, manual_of(run.entry)
        return view

    def _view(self, run: Run, frame: Frame | None = None, refusal: str | None = None) -> RunView:
        tip = None
        if frame and self._preferences.settings.tips:
            tip = self._tips.tip(frame, run.entry)
        if run.warning:
            self._unsaved.add(run.position)
        return RunView(
            slot=run.slot,
            position=run.position,
            terms=self.entry.terms(run.setup),
            chosen=self.entry.chosen_like(run.setup),
            finished=run.score.id if run.score else None,
            unranked=run.unranked,
            warning=run.warning,
            notices=self.manager.take_notices(),
            frame=frame,
            tip=tip,
            advice=run.advice if frame else None,
            rival=standing(self.entry, run.rival, frame) if frame else None,
            refusal=refusal,
        )
