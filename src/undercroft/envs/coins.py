"""Coins-v0. A frame costs several steps, and nothing is hidden, so this reads the race directly."""

from array import array
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np
from gymnasium import Space

from undercroft.engine.grid import DIRECTIONS
from undercroft.envs.arrays import BYTE, NUMBER, Array, Observation, map_space, table_space
from undercroft.envs.environment import GameEnv
from undercroft.games.coins.board import MAX_STEPS
from undercroft.games.coins.game import CoinRace
from undercroft.games.coins.race import Position, monster_routes
from undercroft.games.coins.tiles import ALL_TILES, GRID, POINT_OF, Tiles, each

_MAP = (GRID.height, GRID.width)
_INDEX = {tile: GRID.tile(*at) for tile, at in POINT_OF.items()}


class CoinsEnv(GameEnv[CoinRace]):
    name = "coins"
    # Without `undo`, so that an action has consequences and an episode has an end.
    commands = (*DIRECTIONS, *(f"wall {x} {y}" for x, y in GRID.points))

    def _spaces(self) -> dict[str, Space[Any]]:
        return {
            "map": map_space(GRID),
            "route": table_space(GRID.height, GRID.width, high=MAX_STEPS),
            "status": table_space(8, high=GRID.width - 1),
        }

    def _look(self, game: CoinRace) -> tuple[Observation, list[str], int]:
        state = game.state
        floor, position = state.floor, state.position
        you, monster = POINT_OF[position.player], POINT_OF[position.monster]
        cells = _bare_map(floor, position.coins).copy()
        cells[_INDEX[position.monster]], cells[_INDEX[position.player]] = b"MP"
        figures = state.walls_left, position.score, position.monster_score, state.puzzle.par
        observation = {
            "map": np.ndarray(_MAP, BYTE, cells),
            "route": _route(floor, position),
            "status": np.array((*you, *monster, *figures), NUMBER),
        }
        return observation, game.legal_commands(), position.score


@lru_cache(16)
def _bare_map(floor: Tiles, coins: Tiles) -> bytearray:
    """Without the racers. Coins change more often than walls, so the walls are drawn apart."""
    cells = _bare_map(floor, 0).copy() if coins else bytearray(b"." * GRID.size)
    tiles, cell = (coins, ord("$")) if coins else (ALL_TILES ^ floor, ord("#"))
    for tile in each(tiles):
        cells[_INDEX[tile]] = cell
    return cells


def _route(floor: Tiles, position: Position) -> Array:
    route = array("i", bytes(NUMBER.itemsize * GRID.size))  # quicker to fill than NumPy's
    for steps, tile in enumerate(chain(*monster_routes(floor, position)), 1):
        if not route[cell := _INDEX[tile]]:
            route[cell] = steps
    return np.ndarray(_MAP, NUMBER, route)
