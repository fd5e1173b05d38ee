"""Tactics' review: for each finished room, its answer beside the first try that missed it."""

from collections.abc import Iterator
from typing import cast

from undercroft.engine.frame import Frame
from undercroft.engine.game import Game
from undercroft.engine.progress import Progress
from undercroft.engine.text import counted
from undercroft.games.tactics.game import Tactics
from undercroft.games.tactics.rooms.solver import Line
from undercroft.games.tactics.state import FIRST_TRY, REVEALED, State
from undercroft.games.tactics.tries import answer_of
from undercroft.reviews.findings import Findings, Moment
from undercroft.reviews.replay import Replay
from undercroft.reviews.reviewer import Reviewer


class TacticsReviewer(Reviewer):
    def __init__(self, replay: Replay, findings: Findings) -> None:
        super().__init__(replay, findings)
        # One that is not finished is left out: its review would give the answer away.
        self._rooms: list[Moment] = []
        self._start, self._first_try = 0, cast(Line, ())

    def see(self, step: int, game: Game) -> None:
        state = cast(Tactics, game).state
        if len(state.progress.points) > len(self._rooms):
            self._rooms.append(self._moment(state, str(game.frame().status["moral"])))
        elif state.progress.tries == 1 and not state.progress.moves:
            self._start, self._first_try = step, ()
        elif state.progress.tries == 1:
            self._first_try = tuple(state.progress.moves)

    def review(self, ended: Game) -> Iterator[Progress]:
        self.findings.moments += self._rooms
        self.findings.lesson = next((room for room in self._rooms if room.better), None)
        if lesson := self.findings.lesson:
            self.findings.moments.remove(lesson)
            self.findings.add_lesson(lesson)
        elif not self._rooms:
            self.say("No room was finished.")
        yield from ()

    def words(self, before: Frame, command: str, after: Frame) -> str:
        return before.moves.get(command, command)

    def _moment(self, state: State, moral: str) -> Moment:
        progress, answer = state.progress, list(answer_of(state))
        points = progress.points[-1]
        clean = points == FIRST_TRY
        how = "revealed" if points == REVEALED else f"solved on try {progress.tries}"
        return Moment(
            f"Room {progress.room + 1}",
            moral,
            self._start,
            played=answer if clean else list(self._first_try),
            better=[] if clean else answer,
            note=f"{how}, {counted(points, 'point')}",
            figures={"points": points, "tries": progress.tries},
        )


REVIEWER = TacticsReviewer
