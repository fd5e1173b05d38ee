"""Rogue-v0. A frame costs more than a whole step, so this reads what the player knows directly."""

from collections.abc import Callable
from struct import Struct
from typing import Any

import numpy as np
from gymnasium import Space

from undercroft.engine.grid import DIRECTIONS
from undercroft.envs.arrays import BYTE, NUMBER, Array, Observation, map_space, table_space
from undercroft.envs.environment import GameEnv
from undercroft.envs.rogue_belongings import INVENTORY, LOCKS, STATS, Inventory, Locks
from undercroft.games.rogue.game import Rogue
from undercroft.games.rogue.numbers import PACK_KINDS, PACK_SIZE
from undercroft.games.rogue.seeing.view import cells_of
from undercroft.games.rogue.state.enemies import DESCRIPTIONS, Enemy
from undercroft.games.rogue.state.hero import Hero
from undercroft.games.rogue.state.terrain import GRID
from undercroft.games.rogue.state.world import World

_MAP = (GRID.height, GRID.width)
_ENEMIES = (16, 8)
_EFFECTS = (len(STATS), 2)
_FIGURES = 15

# Packing numbers into an array takes a fraction of the time that NumPy needs to convert them.
_pack_status: Callable[..., None] = Struct(f"{_FIGURES}i").pack_into
_pack_enemy: Callable[..., None] = Struct(f"{_ENEMIES[1]}i").pack_into

_SLOTS = [f"{kind} {number}" for kind in PACK_KINDS for number in range(1, PACK_SIZE + 1)]


class RogueEnv(GameEnv[Rogue]):
    name = "rogue"
    commands = (
        *DIRECTIONS,
        "wait",
        "unwield",
        *(f"use {slot}" for slot in _SLOTS),
        *(f"drop {slot}" for slot in _SLOTS),
    )

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(render_mode, **options)
        self._inventory, self._locks = Inventory(), Locks()

    def _spaces(self) -> dict[str, Space[Any]]:
        return {
            "effects": table_space(*_EFFECTS),
            "enemies": table_space(*_ENEMIES),
            "inventory": table_space(*INVENTORY),
            "locks": table_space(*LOCKS, low=-1, high=GRID.width - 1),
            "map": map_space(GRID),
            "status": table_space(_FIGURES),
        }

    def _look(self, game: Rogue) -> tuple[Observation, list[str], int]:
        world = game.world
        hero, known, enemies = world.hero, world.level.known, world.enemies_in_sight()
        observation = {
            "effects": _effects(hero),
            "enemies": _enemies(enemies),
            "inventory": self._inventory.array(hero.backpack),
            "locks": self._locks.array(world.level.known_locks(), hero.keys),
            "map": np.ndarray(_MAP, BYTE, cells_of(known, hero, enemies)),
            "status": _status(world, hero, known[hero.tile]),
        }
        return observation, game.legal_commands(), hero.gold


def _status(world: World, hero: Hero, ground: int) -> Array:
    status = np.empty(_FIGURES, NUMBER)
    x, y = GRID.points[hero.tile]
    wielded = hero.backpack.wielded
    _pack_status(
        status,
        0,
        x,
        y,
        ground,
        world.depth,
        world.turn,
        hero.hp,
        hero.max_hp,
        hero.strength,
        hero.dexterity,
        hero.gold,
        hero.level,
        hero.xp,
        hero.next_xp,
        0 if wielded is None else wielded + 1,
        world.difficulty.modifier,
    )
    return status


def _enemies(enemies: list[Enemy]) -> Array:
    rows = np.zeros(_ENEMIES, NUMBER)
    for row, enemy in enumerate(enemies):
        _pack_enemy(
            rows,
            row * rows.strides[0],
            ord(DESCRIPTIONS[enemy.kind].glyph),
            *GRID.points[enemy.tile],
            enemy.hp,
            enemy.max_hp,
            enemy.hunting,
            enemy.stance == "resting",
            enemy.stance == "countering",
        )
    return rows


def _effects(hero: Hero) -> Array:
    """Elixirs of one stat add up, and show the turns until the first of them ends."""
    effects = np.zeros(_EFFECTS, NUMBER)
    for boost in hero.boosts:
        row = STATS.index(boost.stat)
        if not effects[row, 0]:
            effects[row] = hero.boost(boost.stat), boost.turns
    return effects
