"""Tactics-v0: one try at one room. A turn's words cost more than its rules, so none are made."""

from functools import cache, lru_cache
from typing import Any

from gymnasium import Space
from msgspec import Struct
from msgspec.structs import replace

from undercroft import games
from undercroft.engine.commands import Refused
from undercroft.engine.frame import Frame, Outcome
from undercroft.engine.grid import DIRECTIONS
from undercroft.engine.setup import Setup
from undercroft.envs import tactics_arrays
from undercroft.envs.arrays import Observation
from undercroft.envs.environment import GameEnv
from undercroft.games.fight.items import BELT_SLOTS
from undercroft.games.fight.turns import turn
from undercroft.games.tactics import tries, view
from undercroft.games.tactics.dealing.runs import DIFFICULTIES, dealt, rooms_for
from undercroft.games.tactics.rooms.room import RULES, Room
from undercroft.games.tactics.rooms.solver import answers
from undercroft.games.tactics.state import Progress, State

MOST_ROOMS_KEPT = 2048


@cache
def _commands(signature: str) -> tuple[str, ...]:
    slots = range(1, BELT_SLOTS + 1)
    return (
        *DIRECTIONS,
        "wait",
        *(f"{signature} {way}" for way in DIRECTIONS),
        *(f"use {slot} {way}".strip() for slot in slots for way in ("", *DIRECTIONS)),
    )


class Puzzle(Struct, frozen=True):
    """The room that a seed picks, which has this `number` in its run."""

    setup: Setup
    number: int
    room: Room
    answer_length: int


def _puzzle(setup: Setup) -> Puzzle:
    if setup.board:
        (room,) = rooms_for(setup)
        return Puzzle(setup, 1, room, len(answers(room)[0]))
    levels = DIFFICULTIES[str(setup.difficulty)]
    place = int(setup.seed) % len(levels) if setup.seed.isdecimal() else 0
    room = dealt(setup.seed, levels[place])
    return Puzzle(setup, place + 1, room, room.turns)  # a dealt room has no turn to spare


_kept_puzzle = lru_cache(MOST_ROOMS_KEPT)(_puzzle)


class Try:
    """It is over at a wound, with the last enemy, or with the last turn."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.fight, self.turns_left = puzzle, puzzle.room.fight, puzzle.room.turns
        self.legal = turn.legal(self.fight)
        self.outcome: Outcome | None = None
        self._moves: list[str] = []

    def apply(self, command: str) -> None:
        if command not in self.legal:
            raise Refused("That is no move here.")
        self.fight = fight = turn.after(self.fight, command)
        self._moves.append(command)
        self.turns_left -= 1
        if fight.scratched or not (fight.enemies and self.turns_left):
            self.outcome, self.legal = "lost" if fight.scratched or fight.enemies else "won", []
        else:
            self.legal = turn.legal(fight)

    def frame(self) -> Frame:
        room = self.puzzle.room
        state = State((room,), Progress(messages=[tries.goal(room)]))
        for move in self._moves:
            tries.move(state, move)
            state.progress.turn += 1
        return replace(view.frame(self.puzzle.setup, state, {}), outcome=self.outcome)


class TacticsEnv(GameEnv[Try]):
    name = view.NAME
    commands = _commands(RULES.signature.name)

    def _spaces(self) -> dict[str, Space[Any]]:
        return tactics_arrays.spaces()

    def _start(self, seed: str) -> Try:
        if self._board:
            puzzle = _kept_puzzle(self._setup)
        elif self._seeds:
            puzzle = _kept_puzzle(replace(self._setup, seed=seed))
        else:
            puzzle = _puzzle(games.entry(self.name).setup(seed, self._chosen))
        self.commands = _commands(puzzle.room.fight.rules.signature.name)
        self._facts = {"room": puzzle.number, "answer_length": puzzle.answer_length}
        return Try(puzzle)

    def _look(self, game: Try) -> tuple[Observation, list[str], int]:
        observation = tactics_arrays.observe(game.fight, game.turns_left)
        return observation, game.legal, int(game.outcome == "won")
