"""Crawler-v0. A frame costs more than a step, so this reads what the player sees directly."""

from collections.abc import Callable
from functools import lru_cache
from struct import Struct
from typing import Any

import numpy as np
from gymnasium import Space

from undercroft.engine.grid import DIRECTIONS
from undercroft.envs.arrays import (
    BYTE,
    NOWHERE,
    NUMBER,
    Array,
    Observation,
    map_space,
    table_space,
)
from undercroft.envs.environment import GameEnv
from undercroft.envs.pool import dealt_once
from undercroft.games.crawler.arena import GRID, Arena
from undercroft.games.crawler.danger import danger_tiles
from undercroft.games.crawler.entities import PatrollerMonster
from undercroft.games.crawler.game import Crawler
from undercroft.games.crawler.items import ItemKind
from undercroft.games.crawler.level import Level
from undercroft.games.crawler.numbers import OFFERS, SLOTS
from undercroft.games.crawler.view import POTION

MOST_ARENAS_KEPT = 128

_MAP = (GRID.height, GRID.width)
_MONSTERS = (16, 7)
_MONSTER = Struct(f"{_MONSTERS[1]}i")
_pack_monster: Callable[..., None] = _MONSTER.pack_into
_ITEM_CODES = {"smoke": 1, "swap": 2, "die": 3}

_SLOTS, _OFFERS = range(1, SLOTS + 1), range(1, OFFERS + 1)
_COMMANDS = (
    *DIRECTIONS,
    *(f"use {slot}" for slot in _SLOTS),
    "skip",
    *(f"choose {offer}" for offer in _OFFERS),
    *(f"choose {offer} {slot}" for offer in _OFFERS for slot in _SLOTS),
)


# An arena remembers the ways across it, which take longer to find than a short episode lasts.
_arena = lru_cache(MOST_ARENAS_KEPT)(Arena)


def _dealt_with_known_ways(deal: Callable[..., Level], *arguments: object) -> Level:
    level: Level = dealt_once(deal, *arguments)
    level.arena = _arena(level.arena.rows)
    return level


class CrawlerEnv(GameEnv[Crawler]):
    name = "crawler"
    commands = _COMMANDS
    pool_dealer = _dealt_with_known_ways

    def _spaces(self) -> dict[str, Space[Any]]:
        return {
            "danger": map_space(GRID, high=1),
            "inventory": table_space(SLOTS, high=len(_ITEM_CODES)),
            "map": map_space(GRID),
            "monsters": table_space(*_MONSTERS, low=-1),
            "offers": table_space(OFFERS, high=len(_ITEM_CODES)),
            "status": table_space(9, low=-1),
        }

    def _look(self, game: Crawler) -> tuple[Observation, list[str], int]:
        state, level = game.state, game.state.level
        danger = bytearray(GRID.size)
        for tile in danger_tiles(level) if state.phase == "play" else ():
            danger[tile] = 1
        observation = {
            "danger": np.ndarray(_MAP, BYTE, danger),
            "inventory": _items(state.inventory, SLOTS),
            "map": _map(level),
            "monsters": _monsters(level),
            "offers": _items(state.offers, OFFERS),
            "status": _status(level, state.score),
        }
        return observation, game.legal_commands(), state.score


def _items(kinds: list[ItemKind], room: int) -> Array:
    codes = np.zeros(room, NUMBER)
    for slot, kind in enumerate(kinds):
        codes[slot] = _ITEM_CODES[kind]
    return codes


def _map(level: Level) -> Array:
    cells = bytearray("".join(level.arena.rows), "ascii")
    if level.potion is not None:
        cells[level.potion] = ord(POTION)
    for entity in (*level.monsters, level.player):
        cells[entity.position] = ord(entity.symbol)
    return np.ndarray(_MAP, BYTE, cells)


def _monsters(level: Level) -> Array:
    rows = np.zeros(_MONSTERS, NUMBER)
    for row, monster in enumerate(level.monsters):
        x, y = GRID.points[monster.position]
        dx, dy = DIRECTIONS[monster.heading] if type(monster) is PatrollerMonster else (0, 0)
        letter, still = ord(monster.symbol), level.still_next_turn(monster)
        _pack_monster(rows, row * _MONSTER.size, letter, x, y, monster.hp, still, dx, dy)
    return rows


def _status(level: Level, score: int) -> Array:
    # A monster can stand on the potion, so the map alone would lose it.
    potion = NOWHERE if level.potion is None else GRID.points[level.potion]
    figures = level.number, level.turn, level.player.hp, score, level.smoke
    return np.array((*GRID.points[level.player.position], *potion, *figures), NUMBER)
