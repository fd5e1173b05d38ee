"""One game's run, shared by every tab. The caller holds `lock` around each call."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from undercroft.engine.commands import Refused, words
from undercroft.engine.entry import Entry
from undercroft.engine.events import Spot
from undercroft.engine.frame import Frame
from undercroft.engine.game import Answer
from undercroft.runs.lobby import Lobby
from undercroft.runs.run import Behind, Run
from undercroft.runs.wish import Wish, again
from undercroft.settings.tips import Tips
from undercroft.web.preferences import Preferences
from undercroft.web.requests import Check, Deal, Move, Visit

TRAIL_STEPS = 40
_REMEMBERED_REPLIES = 8
_BEHIND = "The run has gone on in another window. This one has caught up."
_GONE = "That run is over. This is a new one."


class View(Struct, kw_only=True):
    """What a tab is told. Without a frame, the one that it has still stands."""

    position: str
    begun: bool
    unranked: str | None
    warning: str | None
    notices: list[str]
    frame: Frame | None = None
    tip: str | None = None
    # All the recent messages, for a tab that has not followed the run; otherwise the new ones.
    recent: list[str] | None = None
    messages: list[str] = []
    # Where the last steps of a long command led: enough to animate it, without their frames.
    trail: list[Spot] = []
    answer: Answer | None = None
    refusal: str | None = None
    contradiction: str | None = None


class Table:
    def __init__(self, entry: Entry, preferences: Preferences) -> None:
        self.entry = entry
        self.lock = asyncio.Lock()
        self.lobby = Lobby()
        self._preferences = preferences
        self._tips = Tips(entry, stored=True)
        self._run: Run | None = None
        self._replies: deque[tuple[Move | Deal, View]] = deque(maxlen=_REMEMBERED_REPLIES)

    @property
    def run(self) -> Run:
        if run := self._run or self.in_progress():
            return run
        raise ValueError(f"No run of {self.entry.title} is open. Reload the page.")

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
        """Continue, or start if there is nothing to continue. A reload keeps the end screen."""
        wish = Wish(visit.seed, visit.difficulty)
        saved = self.in_progress()
        if saved is None and not (self._run and self._run.position == visit.position):
            return self._start(wish)
        contradiction = wish.contradiction(self.entry, self.run.setup)
        if contradiction and not self.run.begun:
            return self._start(wish)
        view = self._whole_view()
        view.contradiction = contradiction
        return view

    def deal(self, deal: Deal) -> View:
        return self._once(deal, lambda: self._deal(deal))

    def move(self, move: Move) -> View:
        return self._once(move, lambda: self._move(move))

    def check(self, check: Check) -> View:
        """For an idle tab: news from other windows, and another try at a full disk."""
        self.in_progress()
        return self._catching_up(check.position) or self._view()

    def ask(self, question: str) -> Answer:
        try:
            if words(question)[0] in self.entry.spoilers:
                raise Refused("That is no free question. Send it as a command.")
            return self.run.ask(question)
        except Refused as refusal:
            return Answer(str(refusal))

    def _once(self, request: Move | Deal, work: Callable[[], View]) -> View:
        for earlier, view in self._replies:
            if earlier == request:
                return view
        view = work()
        self._replies.append((request, view))
        return view

    def _start(self, wish: Wish, refusal: str | None = None) -> View:
        self._run = self.lobby.start(self.entry, wish)
        return self._whole_view(refusal)

    def _deal(self, deal: Deal) -> View:
        saved = self.in_progress()
        if saved and saved.begun and deal.position not in (None, saved.position):
            return self._whole_view(_BEHIND)
        if deal.again and self._run and self._run.position == deal.position:
            return self._start(again(self._run.setup))  # a chosen board is known only here
        return self._start(deal.wish)

    def _move(self, move: Move) -> View:
        if self._run is None or self._run.position != move.position:
            self.in_progress()
        if view := self._catching_up(move.position):
            return view
        try:
            reply = self.run.command(move.command)
        except Behind as behind:
            return self._whole_view(str(behind))
        except Refused as refusal:
            return self._view(refusal=str(refusal))
        view = self._view(self.run.frame if reply.frames else None)
        view.messages, view.answer = reply.messages, reply.answer
        view.trail = [frame.you for frame in reply.frames[-TRAIL_STEPS:]]
        return view

    def _catching_up(self, position: str) -> View | None:
        if self._run is None:
            return self._start(Wish(), _GONE)
        return None if self._run.position == position else self._whole_view(_BEHIND)

    def _whole_view(self, refusal: str | None = None) -> View:
        view = self._view(self.run.frame, refusal)
        view.recent = self.run.recent
        return view

    def _view(self, frame: Frame | None = None, refusal: str | None = None) -> View:
        run, tip = self.run, None
        if frame and self._preferences.settings.tips:
            tip = self._tips.tip(frame)
        return View(
            position=run.position,
            begun=run.begun,
            unranked=run.unranked,
            warning=run.warning,
            notices=self.lobby.take_notices(),
            frame=frame,
            tip=tip,
            refusal=refusal,
        )
