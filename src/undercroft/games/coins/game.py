"""Coin Race behind the Game protocol: reads commands and hands them to the rules."""

import re
from typing import Self

from undercroft.engine.commands import Refused, point, words
from undercroft.engine.events import Event
from undercroft.engine.frame import Frame, Outcome
from undercroft.engine.game import Answer, Game, Steps, Summary
from undercroft.engine.grid import DIRECTIONS
from undercroft.engine.setup import Setup
from undercroft.engine.text import counted, quoted
from undercroft.games.coins import advice, moves, saves, view
from undercroft.games.coins.board import COINS, WALLS
from undercroft.games.coins.dealing import puzzle_for
from undercroft.games.coins.finishing import finish, why_settled
from undercroft.games.coins.ladder.loading import lesson_of
from undercroft.games.coins.look import look
from undercroft.games.coins.review import review
from undercroft.games.coins.state import State
from undercroft.games.coins.tiles import GRID, TILE_AT, Tile

QUESTIONS = ("hint", "preview", "review", "look")


class CoinRace(Game):
    def __init__(self, setup: Setup, state: State) -> None:
        self._seed = setup.seed
        self._lesson = lesson_of(setup)
        self._state = state

    @classmethod
    def start(cls, setup: Setup) -> Self:
        puzzle = puzzle_for(setup)
        welcome = (
            f"Place {WALLS} walls, then race the monster for {COINS} coins. Par is {puzzle.par}."
        )
        return cls(setup, State(puzzle, messages=[welcome]))

    @classmethod
    def restore(cls, setup: Setup, snapshot: bytes) -> Self:
        return cls(setup, saves.load(snapshot))

    @property
    def state(self) -> State:
        return self._state

    @property
    def outcome(self) -> Outcome | None:
        return view.outcome_of(self._state)

    def legal_commands(self) -> list[str]:
        return view.legal_commands(self._state)

    def apply(self, command: str) -> list[Event]:
        state = self._state
        match words(command):
            case [direction] if direction in DIRECTIONS:
                moves.take_step(state, direction)
            case ["wall", *where]:
                moves.place_wall(state, _tile("wall", where))
            case ["undo"]:
                moves.undo(state)
            case ["finish"]:
                return [event for step in finish(state) for event in self.apply(step)]
            case [verb, *_] if verb in QUESTIONS:
                state.messages = re.split(r"(?<=\.) ", self.ask(command).text)
                state.events = []
            case _:
                raise Refused(f"There is no command {quoted(command.strip(), 20)}. {self._cue()}")
        return list(state.events)

    def expand(self, command: str) -> Steps:
        return finish(self._state) if words(command) == ["finish"] else super().expand(command)

    def ask(self, question: str) -> Answer:
        state = self._state
        match words(question):
            case ["hint"]:
                return advice.hint(state)
            case ["review"]:
                return review(state)
            case ["preview", *where]:
                return advice.preview(state, _tile("preview", where))
            case ["look", *where]:
                return look(state, _tile("look", where))
        raise Refused("Ask for hint, preview X Y, look X Y or review.")

    def frame(self) -> Frame:
        return view.frame(self._state, self._seed, self._lesson)

    def summary(self) -> Summary:
        state = self._state
        position, par = state.position, state.puzzle.par
        figures = {"monster": position.monster_score, "par": par}
        return Summary(position.score, figures, self._cause(), state.aided)

    def snapshot(self) -> bytes:
        return saves.save(self._state)

    def takes_back(self, command: str) -> bool:
        return command == "undo" and bool(self._state.history)

    def advice(self) -> str | None:
        reason = why_settled(self._state)
        return reason and f"{reason} Use {{finish}} to end the race at once."

    def _cue(self) -> str:
        return {
            "walls": "Try wall X Y.",
            "race": "Try up, down, left or right.",
            "over": "The game is over.",
        }[self._state.phase]

    def _cause(self) -> str:
        if self.outcome is None:
            return ""
        if self.outcome == "lost":
            return "outraced by the monster"
        short = self._state.puzzle.par - self._state.position.score
        return f"won, {counted(short, 'coin')} short of par" if short > 0 else "won at par"


def _tile(verb: str, where: list[str]) -> Tile:
    if len(where) != 2:
        raise Refused(f"Give a column and a row, such as: {verb} 3 4.")
    # The game writes a position as (3, 4), so it reads one that way too.
    return TILE_AT[point(where[0].removeprefix("("), where[1].removesuffix(")"), GRID)]
