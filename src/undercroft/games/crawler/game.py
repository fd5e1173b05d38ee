"""A run of Dungeon Crawler: which commands it accepts, and the way from level to level."""

from typing import Self

import msgspec

from undercroft.engine.commands import Refused, number, point, words
from undercroft.engine.events import Dueled, Entered, Event
from undercroft.engine.frame import Frame, Outcome
from undercroft.engine.game import Answer, Game, Summary
from undercroft.engine.grid import DIRECTIONS, ahead
from undercroft.engine.setup import Setup
from undercroft.engine.text import counted, quoted
from undercroft.games.crawler import cautions, view
from undercroft.games.crawler.arena import GRID
from undercroft.games.crawler.items import ITEMS, offers_after, why_useless
from undercroft.games.crawler.look import describe
from undercroft.games.crawler.numbers import GOAL, LEVELS, SLOTS
from undercroft.games.crawler.opening import opening
from undercroft.games.crawler.saves import load
from undercroft.games.crawler.state import Phase, State
from undercroft.games.crawler.turn import Turn

_WHEN_NOT: dict[Phase, str] = {
    "play": "This level is complete. Choose an item, or skip.",
    "choose": "Items are offered only between levels.",
}


class Crawler(Game):
    def __init__(self, setup: Setup, state: State) -> None:
        self._seed = setup.seed
        self._state = state

    @classmethod
    def start(cls, setup: Setup, level: int = 1) -> Self:
        state = State(opening(setup.seed, level))
        state.messages.append("Eat what is weaker, dodge what is stronger.")
        _announce_level(state)
        return cls(setup, state)

    @classmethod
    def restore(cls, setup: Setup, snapshot: bytes) -> Self:
        return cls(setup, load(snapshot))

    @property
    def state(self) -> State:
        return self._state

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    def legal_commands(self) -> list[str]:
        state, level = self._state, self._state.level
        if (phase := state.phase) == "over":
            return []
        if phase == "choose":
            full = len(state.inventory) == SLOTS
            slots = [f" {slot + 1}" for slot in range(SLOTS)] if full else [""]
            offers = range(1, len(state.offers) + 1)
            return [*(f"choose {offer}{slot}" for offer in offers for slot in slots), "skip"]
        commands = list(level.arena.exits[level.player.position])
        for slot, kind in enumerate(state.inventory, 1):
            if why_useless(kind, level) is None:
                commands.append(f"use {slot}")
        return sorted(commands)

    def apply(self, command: str) -> list[Event]:
        if self._state.phase == "over":
            raise Refused("The game is over.")
        match words(command):
            case [way] if way in DIRECTIONS:
                self._step(way)
            case ["use", slot]:
                self._use(slot)
            case ["choose", offer]:
                self._choose(offer, None)
            case ["choose", offer, slot]:
                self._choose(offer, slot)
            case ["skip"]:
                self._require("choose")
                self._forget_last_command()
                self._next_level()
            case ["use" | "choose" as verb, *_]:
                raise Refused(f"That command is written: {verb} N.")
            case ["look", *_]:
                self._state.messages, self._state.events = [self.ask(command).text], []
            case _:
                choices = ", ".join(self.legal_commands()[:5])
                raise Refused(f"There is no command {quoted(command.strip())}. Try: {choices}.")
        return list(self._state.events)

    def frame(self) -> Frame:
        return view.frame(self._state, self._seed, self.legal_commands())

    def ask(self, question: str) -> Answer:
        match words(question):
            case ["look", x, y]:
                at = point(x, y, GRID)
                return Answer(describe(self.frame(), at), (at,))
            case _:
                raise Refused("The one question here is: look X Y.")

    def summary(self) -> Summary:
        state, level = self._state, self._state.level
        cause = "cleared every level" if state.outcome == "won" else ""
        if killer := level.killer:
            how = "lost a duel with" if killer.hp == level.player.hp else "eaten by"
            cause = f"{how} a {killer.kind}"
        figures = {
            "level": level.number,
            "kills": state.kills,
            "duels_won": state.duels_won,
            "items_used": state.items_used,
        }
        return Summary(state.score, figures, cause)

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self._state)

    def warning_before(self, command: str) -> str | None:
        return cautions.warning_before(self._state, command, self.legal_commands())

    def reason_to_stop(self, before: Frame, now: Frame, command: str) -> str | None:
        tile = ahead(now.you, command)
        if now.offers or any(isinstance(event, Dueled | Entered) for event in now.events):
            return ""  # the dice, the offer or the new arena speak for themselves
        if tile in now.marks["danger"]:
            return "You stop short of a marked tile."
        if any((other.x, other.y) == tile for other in now.others):
            return "You stop short of a monster."
        return None

    def _step(self, way: str) -> None:
        self._require("play")
        level = self._state.level
        tile = level.arena.exits[level.player.position].get(way)
        if tile is None:
            raise Refused("A wall is in the way.")
        self._forget_last_command()
        Turn(self._state).step(tile)
        self._score_if_complete()

    def _use(self, slot: str) -> None:
        self._require("play")
        state = self._state
        index = _index(slot, len(state.inventory), "You carry")
        if reason := why_useless(state.inventory[index], state.level):
            raise Refused(reason)
        self._forget_last_command()
        state.items_used += 1
        if state.inventory.pop(index) == "smoke":
            Turn(state).smoke()
        else:
            Turn(state).swap()
        self._score_if_complete()

    def _choose(self, offer: str, slot: str | None) -> None:
        self._require("choose")
        state = self._state
        kind = state.offers[_index(offer, len(state.offers), "You are offered")]
        taking = f"You take the {ITEMS[kind].name.lower()}"
        if len(state.inventory) < SLOTS:
            if slot is not None:
                raise Refused("Your backpack has room, so nothing needs replacing.")
            state.inventory.append(kind)
        else:
            if slot is None:
                raise Refused(f"Your backpack is full. Add the slot to replace, 1 to {SLOTS}.")
            index = _index(slot, SLOTS, "You carry")
            taking += f" and leave the {ITEMS[state.inventory[index]].name.lower()}"
            state.inventory[index] = kind
        self._forget_last_command()
        state.messages.append(f"{taking}.")
        self._next_level()

    def _require(self, phase: Phase) -> None:
        if self._state.phase != phase:
            raise Refused(_WHEN_NOT[phase])

    def _forget_last_command(self) -> None:
        self._state.messages.clear()
        self._state.events.clear()

    def _score_if_complete(self) -> None:
        state, level = self._state, self._state.level
        if not level.complete:
            return
        state.score += level.player.hp
        state.messages.append(f"Level {level.number} is complete: +{level.player.hp} points.")
        if state.outcome:
            state.messages.append(f"Nothing is left to fear. You win with {state.score} points!")
        else:
            state.offers = offers_after(self._seed, level.number)
            state.messages.append("Choose an item for the next level, or skip.")

    def _next_level(self) -> None:
        state = self._state
        state.offers = []
        state.level = opening(self._seed, state.level.number + 1)
        _announce_level(state)


def _announce_level(state: State) -> None:
    level = state.level
    state.events.append(Entered(level.number))
    state.messages.append(
        f"Level {level.number} of {LEVELS}. You have {level.player.hp} HP: grow past {GOAL - 1}."
    )


def _index(word: str, count: int, you_have: str) -> int:
    """The place in a list of items that a player's number, counted from 1, stands for."""
    chosen = number(word)
    if not 1 <= chosen <= count:
        raise Refused(f"There is no item {quoted(word, 10)}. {you_have} {counted(count, 'item')}.")
    return chosen - 1
