"""The keys and the mouse in a fight: steps, and aiming with a preview."""

from msgspec.structs import asdict

from undercroft.engine.grid import DIRECTIONS, Point, manhattan
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.seeing.steps import steps_if_you_stay
from undercroft.runs.run import Reply
from undercroft.terminal.games.fight.aim import Aim, uses_of, way_to
from undercroft.terminal.games.fight.state import FightState, signature_in
from undercroft.terminal.play.page import PlayPage
from undercroft.terminal.ui.keyboard import Key

_BELT_KEYS = "The belt's keys are {item1} {item2} {item3} {item4}. Digits are the keypad's steps."


class FightPage(PlayPage):
    aim: Aim | None = None
    _hinted: tuple[Point, ...] = ()

    def fight_state(self, rules: Rules) -> FightState:
        state = FightState(**asdict(super().view_state()), rules=rules)
        state.keys, state.press, state.hinted = self.keymap.keys, self._press_action, self._hinted
        if state.frame.forecast:
            state.steps = steps_if_you_stay(rules, state.frame)
        if aim := self.aim:
            state.aiming, state.previewed, state.preview = aim.verb, aim.command, aim.preview
            state.new_messages, state.note = aim.messages, None
        return state

    def key_hints(self) -> list[tuple[str, str]]:
        if not (aim := self.aim):
            return super().key_hints()
        directed = aim.command != aim.verb
        again = " (or the same way again)" if aim.way and aim.command else ""
        hints = [(self.keymap.moves, "aim")] * directed
        return [*hints, *[("Enter", f"do it{again}")] * bool(aim.command), self.back_hint("cancel")]

    def press(self, key: Key) -> None:
        if self.aim and key.action in ("leave", "back", "look"):
            self.aim = None
            if key.action != "look":
                return
        super().press(key)

    def act(self, key: Key) -> None:
        frame, action = self.run.frame, key.action or ""
        if action == "shove" or action.startswith("item"):
            verb = signature_in(frame) if action == "shove" else action.replace("item", "use ")
            if not key.held:
                self._start_aiming(verb)
        elif action == "preview" and frame.forecast:
            self.aim = None if self.aim and self.aim.command == "wait" else Aim(self.run, "")
            if self.aim:
                self.aim.show("wait")
        elif self.aim:
            self._steer(self.aim, key)
        elif key.shifted_arrow and frame.forecast:
            self.aim = Aim(self.run, "")
            self.aim.point(key.shifted_arrow)
        elif key.digit and not action:
            self.key_feedback = self.keymap.fill(_BELT_KEYS), "soft"
        else:
            super().act(key)

    def click(self, tile: Point) -> None:
        frame = self.run.frame
        if aim := self.aim:
            way = way_to(frame.you, tile)
            if aim.command and (way == aim.way if way else aim.command == aim.verb):
                self.send(aim.command)
            elif way and aim.command != aim.verb:
                aim.point(way)
            else:
                self.aim = None
        elif tile == frame.you:
            self.send("wait")
        elif manhattan(tile, frame.you) == 1:
            super().click(tile)
        else:
            self.hover(tile)

    def hover(self, tile: Point) -> None:
        if not (aim := self.aim):
            super().hover(tile)
        elif (way := way_to(self.run.frame.you, tile)) and aim.command != aim.verb:
            aim.point(way)

    def send(self, intent: str, *, held: bool = False, confirmed: bool = False) -> None:
        self.aim = None
        super().send(intent, held=held, confirmed=confirmed)

    def on_accepted(self, reply: Reply) -> None:
        super().on_accepted(reply)
        self._hinted = reply.answer.tiles if reply.answer else ()

    def after_move(self) -> None:
        self.aim = None
        super().after_move()

    def _press_action(self, action: str) -> None:
        self.press(Key("", "", action))

    def _start_aiming(self, verb: str) -> None:
        frame = self.run.frame
        if self.aim and self.aim.verb == verb:
            self.aim = None
        elif uses_of(frame, verb):
            self.aim = Aim(self.run, verb)
        else:  # food between fights, or else the game says why it cannot be done
            self.app.keyboard.ignore_double_press()  # the next item moves up into the slot
            slot = next((s for s in frame.inventory if verb == f"use {s.number}"), None)
            aimed = slot.aimed if slot else verb == signature_in(frame)
            self.send(f"{verb} up" if aimed else verb)

    def _steer(self, aim: Aim, key: Key) -> None:
        way = key.action if key.action in DIRECTIONS else key.shifted_arrow
        confirms = key.action in ("choose", aim.way or aim.command) and key.action is not None
        if confirms and aim.command and not key.held:
            self.send(aim.command)
        elif way and aim.command != aim.verb:
            aim.point(way)
