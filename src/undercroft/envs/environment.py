"""What the environments share: seeds, numbered commands, the mask, the reward and rendering."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any, ClassVar, Generic, SupportsIndex, TypeVar, cast

import numpy as np
from gymnasium import Env, Space
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Dict, Discrete

from undercroft import new_game
from undercroft.engine.commands import Refused
from undercroft.engine.game import Game
from undercroft.engine.text import quoted
from undercroft.envs.arrays import Array, Observation

G = TypeVar("G", bound=Game)
Info = dict[str, Any]

_RANDOM_SEEDS = 10**12
_NO_GAME = "There is no game yet. Call reset() first."


class GameEnv(Env[Observation, SupportsIndex], ABC, Generic[G]):
    """Action n is `commands[n]`, and the reward is what it adds to the game's score."""

    metadata = {"render_modes": ["ansi"], "render_fps": 10}  # noqa: RUF012 (Gymnasium's own form)

    name: ClassVar[str]
    commands: ClassVar[tuple[str, ...]]

    def __init__(self, render_mode: str | None = None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"There is no render mode {quoted(render_mode)}, only 'ansi'.")
        self.render_mode = render_mode
        self.observation_space = cast("Space[Observation]", Dict(self._spaces()))
        self.action_space = Discrete(len(self.commands))
        self._options: dict[str, str | None] = {}
        self._game: G | None = None
        self._score = 0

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
        chosen = options.get("seed", seed)
        text = str(self.np_random.integers(_RANDOM_SEEDS) if chosen is None else chosen)
        self._game = cast(G, new_game(self.name, text, **self._options))
        observation, legal, self._score = self._look(self._game)
        return observation, {"action_mask": self._mask(*legal).copy(), "seed": text}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        game = self._game
        if game is None:
            raise ResetNeeded(_NO_GAME)
        try:  # noqa: SIM105 (`suppress` is slow for so hot a path)
            game.apply(self._command(action))
        except Refused:
            pass
        observation, legal, score = self._look(game)
        reward, self._score = float(score - self._score), score
        info: Info = {"action_mask": self._mask(*legal).copy()}
        if not legal:
            info["outcome"] = game.outcome
        return observation, reward, not legal, False, info

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        if self._game is None:
            raise ResetNeeded(_NO_GAME)
        frame = self._game.frame()
        figures = [
            f"{name} {value}"
            for name, value in frame.status.items()
            if isinstance(value, int | float | str)
        ]
        return "\n".join([*frame.map, ", ".join(figures), *frame.messages, ""])

    def _command(self, action: SupportsIndex) -> str:
        try:
            if (number := action.__index__()) >= 0:
                return self.commands[number]
        except (AttributeError, IndexError, TypeError):
            pass
        last = len(self.commands) - 1
        raise ValueError(f"{quoted(repr(action))} is no action. Give a number from 0 to {last}.")

    @classmethod
    @lru_cache(maxsize=1024)
    def _mask(cls, *legal: str) -> Array:
        allowed = set(legal)
        return np.array([command in allowed for command in cls.commands], np.int8)
