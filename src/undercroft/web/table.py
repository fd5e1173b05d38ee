"""One game's run, shared by every tab. The caller holds `lock` around each call."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from msgspec import structs

from undercroft.engine.commands import Refused, words
from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame
from undercroft.engine.game import Answer
from undercroft.runs.lobby import Lobby
from undercroft.runs.run import Behind, HeldKeyStopped, NeedsConfirmation, Run
from undercroft.runs.wish import Wish, again
from undercroft.settings.tips import Tips
from undercroft.web.filed_run import FiledRun
from undercroft.web.preferences import Preferences
from undercroft.web.replies import Abandoning, View
from undercroft.web.requests import Check, Deal, Move, Visit

Reply = TypeVar("Reply", bound=View | Abandoning)

TRAIL_STEPS = 40
_REMEMBERED_REPLIES = 8
_BEHIND = "The run has gone on in another window. This one has caught up."
_GONE = "That run is over. This is a new one."
_LOST = "The server stopped before your last moves could be saved. Play goes on without them."


class Table:
    def __init__(self, entry: Entry, preferences: Preferences) -> None:
        self.entry = entry
        self.lock = asyncio.Lock()
        self.lobby = Lobby()
        self._preferences = preferences
        self._tips = Tips(entry, stored=True)
        self._run: Run | None = None
        self._replies: deque[tuple[Move | Deal, View | Abandoning]] = deque(
            maxlen=_REMEMBERED_REPLIES
        )
        # An unsaved position that is not among these was lost with an earlier server.
        self._unsaved: set[str] = set()

    @property
    def run(self) -> Run:
        if run := self._run or self.in_progress():
            return run
        raise ValueError(f"No run of {self.entry.title} is open. Reload the page.")

    @property
    def warning(self) -> str | None:
        return self._run.warning if self._run else None

    def find(self, run_id: str | None) -> Run | FiledRun:
        """A finished run, or for None the one that is being played."""
        if run_id is None or (self._run and self._run.score and self._run.score.id == run_id):
            return self.run
        for score in self.lobby.leaderboard(self.entry):
            if score.id == run_id:
                return FiledRun(self.entry, score)
        raise ValueError("That run is not on the leaderboard.")

    def in_progress(self) -> Run | None:
        """The unfinished run, brought up to date with other windows."""
        if self._run:
            with suppress(Behind):  # each tab finds that out from its own position
                self._run.sync()
            if not self._run.score:
                return self._run
            if self._run.warning:  # the save on disk is this very run, before its end
                return None
        saved = self.lobby.resume_or_notice(self.entry)
        self._run = saved or self._run
        return saved

    def leave(self) -> None:
        if self._run:
            self._run.leave()

    def visit(self, visit: Visit) -> View:
        """Continue, or start if there is nothing to continue."""
        wish = Wish(visit.seed, visit.difficulty).spelled_out(self.entry)
        saved = self.in_progress()
        contradiction = wish.contradiction(self.entry, saved.setup) if saved else None
        if saved is None or (contradiction and not saved.begun):
            return self._start(wish)
        view = self._whole_view()
        view.contradiction = contradiction
        return view

    def deal(self, deal: Deal) -> View | Abandoning:
        return self._once(deal, lambda: self._deal(deal))

    def move(self, move: Move) -> View:
        return self._once(move, lambda: self._move(move))

    def check(self, check: Check) -> View:
        """For an idle tab: news from other windows, and another try at a full disk."""
        self.in_progress()
        return self._catching_up(check) or self._view()

    def ask(self, question: str) -> Answer:
        try:
            if words(question)[0] in self.entry.spoilers:
                raise Refused("That is no free question. Send it as a command.")
            return self.run.ask(question)
        except Refused as refusal:
            return Answer(str(refusal))

    def _once(self, request: Move | Deal, work: Callable[[], Reply]) -> Reply:
        for earlier, view in self._replies:
            if earlier == request:
                return cast(Reply, view)
        view = work()
        self._replies.append((request, view))
        return view

    def _start(self, wish: Wish, refusal: str | None = None) -> View:
        self._run = self.lobby.start(self.entry, wish)
        return self._whole_view(refusal)

    def _deal(self, deal: Deal) -> View | Abandoning:
        # A chosen board is known only here.
        wish = again(self.find(deal.again).setup) if deal.again else deal.wish
        saved = self.in_progress()
        if saved and deal.daily and saved.is_daily:
            return self._whole_view()
        if saved and saved.abandon_warning and deal.abandon != saved.position:
            news = "The run has gone on in another window. " if deal.abandon else ""
            return Abandoning(news + saved.abandon_warning, saved.position)
        return self._start(wish)

    def _move(self, move: Move) -> View:
        if self._run is None or self._run.position != move.position:
            self.in_progress()
        if view := self._catching_up(move):
            return view
        try:
            reply = self.run.press(move.command, held=move.held, confirmed=move.confirmed)
        except Behind as behind:
            return self._whole_view(str(behind))
        except NeedsConfirmation as question:
            return structs.replace(self._view(), question=str(question))
        except HeldKeyStopped as reason:
            return structs.replace(self._view(refusal=str(reason) or None), stopped=True)
        except Refused as refusal:
            return self._view(refusal=str(refusal))
        view = self._view(self.run.frame if reply.frames else None)
        view.messages, view.answer = reply.messages, reply.answer
        view.trail = [frame.you for frame in reply.frames[-TRAIL_STEPS:]]
        return view

    def _catching_up(self, tab: Check | Move) -> View | None:
        lost = tab.unsaved and tab.position not in self._unsaved
        if self._run is None:
            return self._start(Wish(), _LOST if lost else _GONE)
        if self._run.position == tab.position:
            return None
        return self._whole_view(_LOST if lost else _BEHIND)

    def _whole_view(self, refusal: str | None = None) -> View:
        view = self._view(self.run.frame, refusal)
        view.recent = self.run.recent
        return view

    def _view(self, frame: Frame | None = None, refusal: str | None = None) -> View:
        run, tip = self.run, None
        if frame and self._preferences.settings.tips:
            tip = self._tips.tip(frame)
        if run.warning:
            self._unsaved.add(run.position)
        return View(
            position=run.position,
            finished=run.score.id if run.score else None,
            unranked=run.unranked,
            warning=run.warning,
            notices=self.lobby.take_notices(),
            frame=frame,
            tip=tip,
            advice=run.advice if frame else None,
            refusal=refusal,
        )
