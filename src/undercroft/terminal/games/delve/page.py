"""Delve's keys and mouse."""

from functools import partial

from msgspec.structs import asdict

from undercroft.engine.grid import Point, manhattan
from undercroft.games.delve.versions import ruleset_of
from undercroft.terminal.games.delve.boss import BossCard
from undercroft.terminal.games.delve.gear import gear_page
from undercroft.terminal.games.delve.state import DelveState, is_choosing_stairs, room_at, underfoot
from undercroft.terminal.games.fight.page import FightPage
from undercroft.terminal.games.fight.state import began, signature_in
from undercroft.terminal.play.view import OnTile
from undercroft.terminal.ui.choices import Choice
from undercroft.terminal.ui.dialogs import Question
from undercroft.terminal.ui.keyboard import Key


class DelvePage(FightPage):
    _selected = 0
    # The game's line on the last fight, and the level and room in which it stays on show.
    _verdict: tuple[str, object] | None = None

    def view_state(self) -> DelveState:
        state = DelveState(**asdict(self.fight_state(ruleset_of(self.run.setup))))
        state.selected, state.choose = self._selected, self._choose
        state.select = partial(setattr, self, "_selected")
        state.walking = state.frame is not self.run.frame
        if self.run.advice:
            self._verdict, state.note = (self.run.advice, self._place), self.tile_description
        if self._verdict and self._verdict[1] == self._place:
            state.verdict = self._verdict[0]
        else:
            self._verdict = None
        return state

    @property
    def _place(self) -> object:
        frame = self.run.frame
        return frame.status["depth"], (room := room_at(frame, frame.you)) and (room.x, room.y)

    def game_key_hints(self) -> list[tuple[str, str]]:
        frame, keys = self.run.frame, self.keymap.keys
        if frame.offers:
            enter = "go down" if is_choosing_stairs(frame) else "take"
            return [("←→", "select"), ("Enter", enter), (keys["backpack"], "gear")]
        names = ["wait", "shove"] if frame.forecast else ["explore", "exit"]
        thing = None if frame.forecast else underfoot(frame)
        names += ["take"] * bool(thing)
        names += ["look", "backpack", "hint", "log"]
        labels = {"backpack": "gear", "take": "buy" if thing and thing.price else "take"}
        labels["shove"] = signature_in(frame)
        hints = [(keys[name], labels.get(name, name)) for name in names]
        return [(self.keymap.moves, "move, hit" if frame.forecast else "move"), *hints]

    def mode(self) -> object:
        return self.aim is None, self.run.frame.status["choosing"]

    def doubts_repeats(self) -> bool:
        return bool(self.run.frame.forecast or self.run.frame.offers)

    def act(self, key: Key) -> None:
        frame, action = self.run.frame, key.action or ""
        if action == "backpack":
            self.app.open(gear_page(self))
        elif self.too_soon():
            return
        elif frame.offers and action != "hint":
            self._select_offer(key)
        elif action == "take" and not self.aim:
            self._take(held=key.held)
        else:
            super().act(key)

    def look(self, travel: OnTile = None) -> None:
        if not self.run.frame.offers:
            super().look(None if self.run.frame.forecast else self.click)

    def click(self, tile: Point) -> None:
        frame = self.run.frame
        if self.too_soon():
            return
        if self.aim or frame.forecast or manhattan(tile, frame.you) == 1:
            super().click(tile)
        elif tile == frame.you:
            self._take()
        else:
            self.send(f"travel {tile[0]} {tile[1]}")

    def after_move(self) -> None:
        frame, self._selected = self.run.frame, 0
        if frame.offers or began(frame, "fight"):
            self.pause_to_look()
        boss = next((other for other in frame.others if "boss" in other.tags), None)
        if boss and began(frame, "fight"):
            self.app.open(BossCard(self.app, frame, boss))
        super().after_move()

    def _take(self, *, held: bool = False) -> None:
        frame = self.run.frame
        swaps = [
            Choice(f"Leave the {slot.name}", partial(self.send, f"take {slot.number}"))
            for slot in frame.inventory
            if f"take {slot.number}" in frame.legal
        ]
        if swaps and (thing := underfoot(frame)):
            text = f"Make room for the {thing.name}?"
            self.app.open(Question(self.app, "Your belt is full", text, swaps))
        else:
            self.app.keyboard.ignore_double_press()  # it would take back the weapon that you leave
            self.send("take", held=held)

    def _select_offer(self, key: Key) -> None:
        """A digit only selects, since on a keypad it may be meant as an arrow."""
        count = len(self.run.frame.offers)
        if key.digit and key.digit <= count:
            self._selected = key.digit - 1
        elif key.vertical and "skip" in self.run.frame.legal:
            self._selected = count if key.vertical > 0 else 0
        elif key.horizontal:
            self._selected = (self._selected + key.horizontal) % count
        elif key.action == "choose" and not key.held:
            self._choose(self._selected)

    def _choose(self, index: int) -> None:
        if not self.too_soon():
            self.send(f"choose {index + 1}" if index < len(self.run.frame.offers) else "skip")
