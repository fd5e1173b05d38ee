"""What the environments share: seeds, numbered commands, the mask, the reward and rendering."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, Protocol, SupportsIndex, TypeVar, cast

import numpy as np
from gymnasium import Env, Space
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Dict, Discrete
from msgspec.structs import replace

from undercroft import games
from undercroft.engine.commands import Refused
from undercroft.engine.dealer import DEALER, Dealer
from undercroft.engine.frame import Frame, Outcome
from undercroft.engine.text import quoted
from undercroft.envs.arrays import Array, Observation
from undercroft.envs.pool import check_seed, dealt_once, seed_range
from undercroft.envs.rendering import MODES, rendered


class Playable(Protocol):
    """As much of a `Game` as an episode needs."""

    @property
    def outcome(self) -> Outcome | None: ...

    def apply(self, command: str) -> object: ...

    def frame(self) -> Frame: ...


G = TypeVar("G", bound=Playable)
Info = dict[str, Any]

_RANDOM_SEEDS = range(10**12)


class GameEnv(Env[Observation, SupportsIndex], ABC, Generic[G]):
    """Action n is `commands[n]`, and the reward is what it adds to the game's score."""

    metadata = {"render_modes": list(MODES), "render_fps": 10}  # noqa: RUF012 (Gymnasium's form)

    name: ClassVar[str]
    rules: ClassVar[int] = 1  # an id keeps its rules for good
    commands: tuple[str, ...]
    pool_dealer: ClassVar[Dealer] = dealt_once

    def __init__(
        self,
        render_mode: str | None = None,
        difficulty: str | None = None,
        board: str | None = None,
        *,
        levels: int | None = None,
        first_level: int | None = None,
        **options: str | Sequence[str],
    ) -> None:
        # A mistake shows now, and not in a worker's reset.
        if render_mode not in (None, *MODES):
            modes = " and ".join(map(quoted, MODES))
            raise ValueError(f"There is no render mode {quoted(render_mode)}, only {modes}.")
        chosen = {**options, "difficulty": difficulty, "rules": self.rules}
        self._setup = games.entry(self.name).setup("any", chosen, board)
        self._seeds = seed_range(levels, first_level)
        if self._seeds and board is not None:
            raise ValueError("A chosen board is the only level: give a board or levels, not both.")

        self.render_mode = render_mode
        self.observation_space = cast("Space[Observation]", Dict(self._spaces()))
        self.action_space = Discrete(len(self.commands))
        self._chosen, self._board = chosen, board  # and not the entry, which cannot be pickled
        self._dealer = type(self).pool_dealer if self._seeds else None
        self._game: G | None = None
        self._score = 0
        self._facts: Info = {}  # about the episode, for every `info`
        self._legal: list[str] = []
        # What the last action left to see, if it was refused.
        self._unchanged: Observation | None = None

    @abstractmethod
    def _spaces(self) -> dict[str, Space[Any]]: ...

    @abstractmethod
    def _look(self, game: G) -> tuple[Observation, list[str], int]:
        """New arrays of what the player knows, the legal commands, and the score."""

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        options = options or {}
        if unknown := [name for name in options if name != "seed"]:
            raise ValueError(f"There is no option {quoted(str(unknown[0]))}, only 'seed'.")
        super().reset(seed=seed)
        text = self._game_seed(options.get("seed", None if self._seeds else seed))
        self._game = self._start(text)
        observation, self._legal, self._score = self._look(self._game)
        self._unchanged = None
        return observation, {"action_mask": self._mask().copy(), "seed": text, **self._facts}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        game, before = self._playing(), self._score
        if self._accepts(game, self._command(action)):
            observation, self._legal, self._score = self._look(game)
            self._unchanged = None
        else:
            self._unchanged = self._unchanged or self._look(game)[0]
            observation = {key: array.copy() for key, array in self._unchanged.items()}
        info: Info = {"action_mask": self._mask().copy(), **self._facts}
        if not self._legal:
            info["outcome"] = game.outcome
        return observation, float(self._score - before), not self._legal, False, info

    def action_masks(self) -> Array:
        """The last `info["action_mask"]` as booleans, under the name that sb3-contrib asks for."""
        self._playing()
        return self._mask().astype(bool)

    def render(self) -> Any:
        return self.render_mode and rendered(self._playing().frame(), self.render_mode)

    def _start(self, seed: str) -> G:
        entry, usual = games.entry(self.name), DEALER.set(self._dealer)
        try:
            if self._seeds:  # a whole number needs no checking
                return cast(G, entry.start(replace(self._setup, seed=seed)))
            return cast(G, entry.start(entry.setup(seed, self._chosen, self._board)))
        finally:
            DEALER.reset(usual)

    def _playing(self) -> G:
        if self._game is None:
            raise ResetNeeded("There is no game yet. Call reset() first.")
        return self._game

    def _game_seed(self, chosen: object) -> str:
        if chosen is None:
            seeds = self._seeds or _RANDOM_SEEDS
            return str(seeds.start + int(self.np_random.integers(seeds.stop - seeds.start)))
        if self._seeds:
            check_seed(str(chosen), self._seeds)
        return str(chosen)

    def _accepts(self, game: G, command: str) -> bool:
        usual = DEALER.set(self._dealer)
        try:
            game.apply(command)
        except Refused:
            return False
        finally:
            DEALER.reset(usual)
        return True

    def _command(self, action: SupportsIndex) -> str:
        try:
            if (number := action.__index__()) >= 0:
                return self.commands[number]
        except (AttributeError, IndexError, TypeError):
            pass
        last = len(self.commands) - 1
        raise ValueError(f"{quoted(repr(action))} is no action. Give a number from 0 to {last}.")

    def _mask(self) -> Array:
        return _mask(self.commands, *self._legal)


@lru_cache(maxsize=1024)
def _mask(commands: tuple[str, ...], *legal: str) -> Array:
    return np.frombuffer(bytes(map(set(legal).__contains__, commands)), np.int8)
