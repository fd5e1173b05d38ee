"""Tactics-v0's observation: all of a fight that bears on what happens next."""

from collections.abc import Callable
from functools import lru_cache
from struct import Struct
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.spaces import Box

from undercroft.engine.grid import DIRECTIONS, Grid
from undercroft.envs.arrays import BYTE, NUMBER, Observation, map_space, table, table_space
from undercroft.games.dungeon.terrain import HERO_GLYPH, SIDE_WALL, WALL
from undercroft.games.fight import terrain
from undercroft.games.fight.items import BELT_SLOTS
from undercroft.games.fight.second_rules import SECOND_RULES
from undercroft.games.fight.state.fight import Fight
from undercroft.games.tactics.rooms.room import HEROES, LONGEST_SIDE, RULES

GRID = Grid(LONGEST_SIDE + 2, LONGEST_SIDE + 2)

# Each is numbered from 1, so that 0 can stand for nothing.
SIGNATURES = tuple(rules.signature.name for rules in HEROES.values())
WEAPONS, ITEMS = tuple(RULES.weapons), tuple(RULES.items)
# As the manual of Delve lists them, and then those of its first rules alone.
BOONS = tuple(dict.fromkeys([*SECOND_RULES.boons, *RULES.boons]))
MARKED, SUMMONED_ON = 1, 2

_MAP = (GRID.height, GRID.width)
_MARKS = (RULES.most_enemies, *_MAP)
_ENEMIES = (RULES.most_enemies, 9)
_ENEMY = Struct(f"{_ENEMIES[1]}i")
_pack_enemy: Callable[..., None] = _ENEMY.pack_into
_CELL = {terrain.GRID.tile(x, y): cell for cell, (x, y) in enumerate(GRID.points)}
_FACING = {0: (0, 0)} | {step: DIRECTIONS[way] for step, way in terrain.GRID.ways.items()}


def spaces() -> dict[str, Space[Any]]:
    return {
        "boons": table_space(len(BOONS), high=1),
        "enemies": table_space(*_ENEMIES, low=-1, high=127),
        "ground": map_space(GRID),
        "inventory": table_space(BELT_SLOTS, high=len(ITEMS)),
        "map": map_space(GRID),
        "marks": Box(0, SUMMONED_ON, _MARKS, BYTE.type),
        "status": table_space(10, high=127),
    }


def observe(fight: Fight, turns_left: int) -> Observation:
    hero, ground = fight.hero, _walled(fight.arena.rows).copy()
    for tile in fight.oil + fight.fire + fight.mines:
        ground[_CELL[tile]] = fight.ground_at(tile)

    cells, marks = ground.copy(), bytearray(RULES.most_enemies * GRID.size)
    enemies = np.zeros(_ENEMIES, NUMBER)
    cells[_CELL[hero.tile]] = ord(HERO_GLYPH)
    for row, enemy in enumerate(fight.enemies):
        cells[_CELL[enemy.tile]] = letter = ord(enemy.breed.glyph)
        attack, (x, y), (dx, dy) = enemy.attack, terrain.POINTS[enemy.tile], _FACING[enemy.facing]
        figures = enemy.hp, attack.damage, enemy.rest, enemy.beat
        _pack_enemy(enemies, row * _ENEMY.size, letter, x, y, *figures, dx, dy)
        for tile in enemy.marks:
            marks[row * GRID.size + _CELL[tile]] = MARKED
        if enemy.marks and attack.effect == "summon":
            marks[row * GRID.size + _CELL[enemy.marks[0]]] = SUMMONED_ON

    boons = np.zeros(len(BOONS), NUMBER)
    if hero.powers.boons:
        boons[:] = [boon in hero.powers.boons for boon in BOONS]
    gear = WEAPONS.index(hero.weapon) + 1, SIGNATURES.index(fight.rules.signature.name) + 1
    figures_of_you = *terrain.POINTS[hero.tile], turns_left, fight.turn, *gear
    passing = fight.shove_in, fight.ward, fight.guard, fight.might
    return {
        "boons": boons,
        "enemies": enemies,
        "ground": np.ndarray(_MAP, BYTE, ground),
        "inventory": table([ITEMS.index(kind) + 1 for kind in hero.belt], BELT_SLOTS),
        "map": np.ndarray(_MAP, BYTE, cells),
        "marks": np.ndarray(_MARKS, BYTE, marks),
        "status": np.array((*figures_of_you, *passing), NUMBER),
    }


@lru_cache(256)
def _walled(floor: tuple[str, ...]) -> bytearray:
    wall, side = chr(WALL) * (len(floor[0]) + 2), chr(SIDE_WALL)
    rows = wall, *(side + row + side for row in floor), wall
    return bytearray("".join(row.ljust(GRID.width) for row in rows).ljust(GRID.size), "ascii")
