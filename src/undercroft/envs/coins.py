"""Coins-v0: the board, the monster's route and the score, read from each frame."""

from typing import Any

import numpy as np
from gymnasium import Space

from undercroft.engine.frame import figure
from undercroft.engine.game import Game
from undercroft.engine.grid import DIRECTIONS
from undercroft.envs.arrays import NUMBER, Observation, ascii_map, map_space, table_space
from undercroft.envs.environment import GameEnv
from undercroft.games.coins.board import MAX_STEPS
from undercroft.games.coins.tiles import GRID

_FIGURES = ("walls", "player", "monster", "par")


class CoinsEnv(GameEnv[Game]):
    name = "coins"
    # Without `undo`, so that an action has consequences and an episode has an end.
    commands = (*DIRECTIONS, *(f"wall {x} {y}" for x, y in GRID.points))

    def _spaces(self) -> dict[str, Space[Any]]:
        return {
            "map": map_space(GRID),
            "route": table_space(GRID.height, GRID.width, high=MAX_STEPS),
            "status": table_space(4 + len(_FIGURES), high=GRID.width - 1),
        }

    def _look(self, game: Game) -> tuple[Observation, list[str], int]:
        frame = game.frame()
        (monster,) = frame.others
        route = np.zeros((GRID.height, GRID.width), NUMBER)
        for steps, (x, y) in enumerate(frame.marks["route"], 1):
            route[y, x] = route[y, x] or steps
        status = [*frame.you, monster.x, monster.y, *(figure(frame, name) for name in _FIGURES)]
        observation = {
            "map": ascii_map(frame.map),
            "route": route,
            "status": np.array(status, NUMBER),
        }
        return observation, frame.legal, figure(frame, "player")
