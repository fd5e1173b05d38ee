"""Tactics' keys: a fight's, and between rooms those that step through the answer or go on."""

from contextlib import suppress

from undercroft.engine.frame import Frame
from undercroft.engine.grid import Point
from undercroft.runs.ladder import LadderResult, ladder_result
from undercroft.runs.start_options import options_from
from undercroft.storage.errors import StorageError
from undercroft.terminal.games.fight.page import FightPage
from undercroft.terminal.games.fight.state import FightState, signature_in
from undercroft.terminal.games.tactics.view import rules_in
from undercroft.terminal.ui.canvas import clamped
from undercroft.terminal.ui.keyboard import Key


class TacticsPage(FightPage):
    # The finished room's answer, and how many of its moves are shown, once it is stepped through.
    _answer: list[Frame] | None = None
    _shown = 0
    _earned: LadderResult | None = None

    @property
    def _phase(self) -> object:
        return self.run.frame.status["phase"]

    def view_state(self) -> FightState:
        state = self.fight_state(rules_in(self.run.frame))
        if self._answer:
            state.frame = frame = self._answer[self._shown]
            state.steps = {}
            state.new_messages = [(message, "") for message in frame.messages]
            more = self._shown < len(self._answer) - 1
            state.note = ("Press → for the answer's next move.", "tip") if more else None
            state.flashing = False
        elif self._earned:
            state.note = self._earned.text, "gold"
        return state

    def key_hints(self) -> list[tuple[str, str]]:
        if self._phase in ("fight", "failed"):
            return super().key_hints()
        onward = "next room" if self._phase == "solved" else "see the result"
        more = []
        if earned := self._earned:
            onward = earned.next_label.lower()
            more = [(self.keymap.keys["retry"], "again"), ("Tab", "share")]
        return [("Enter", onward), ("←→", "the answer"), *more, self.back_hint("leave")]

    def game_key_hints(self) -> list[tuple[str, str]]:
        keys, frame = self.keymap.keys, self.run.frame
        if self._phase == "failed":
            return [("Enter", "retry"), (keys["reveal"], "reveal"), (keys["look"], "look")]
        names = {"wait": "wait", "shove": signature_in(frame), "preview": "preview"}
        names |= {"retry": "retry"} if "retry" in frame.legal else {"look": "look"}
        names |= {"reveal": "reveal"} if frame.status["tries"] != 1 else {}
        return [(self.keymap.moves, "move, hit"), *((keys[n], word) for n, word in names.items())]

    def mode(self) -> object:
        return self.aim is None, self._phase

    def doubts_repeats(self) -> bool:
        return self._phase == "fight"

    def press(self, key: Key) -> None:
        if self._phase in ("fight", "failed") or key.typed_while_busy:
            super().press(key)
        elif key.horizontal:
            self._step(key.horizontal)
        elif key.held:
            return
        elif key.action == "choose":
            self._go_on()
        elif self._earned and key.action == "retry":
            self.restart(options_from(self.run.setup))
        elif self._earned and key.name == "tab":
            self.show_end()
        elif key.action in ("leave", "help"):
            super().press(key)

    def act(self, key: Key) -> None:
        if self._phase == "failed" and key.action == "choose":
            self.send("retry", held=key.held)
        elif key.action in ("retry", "reveal", "hint"):
            self.send(key.action, held=key.held)
        else:
            super().act(key)

    def click(self, tile: Point) -> None:
        if self._phase == "fight":
            super().click(tile)
        elif self._phase == "solved":
            self._step(1)

    def after_move(self) -> None:
        """The end screen waits for a key, since there is an answer to look at."""
        frame, self.aim, self._answer = self.run.frame, None, None
        if self._phase != "fight":
            self.app.keyboard.ignore_double_press()
        if self._phase in ("solved", "over") and frame.others:  # it was revealed
            self._step(0)
        if score := self.run.score:
            with suppress(StorageError):  # the end screen then serves
                scores = self.app.manager.leaderboard(self.run.entry)
                self._earned = (
                    None if self.run.rival else ladder_result(self.run.entry, scores, score)
                )

    def _step(self, moves: int) -> None:
        """From a room that you have cleared, it begins again at the start."""
        if self._answer:
            self._shown = clamped(self._shown + moves, 0, len(self._answer) - 1)
        else:
            self._answer, self._shown = self.run.ask("answer").frames, 0

    def _go_on(self) -> None:
        if self._earned:
            self.restart(self._earned.next)
        elif self.run.score:
            self.show_end()
        else:
            self.send("next")
