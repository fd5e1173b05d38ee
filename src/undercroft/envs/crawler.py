"""Crawler-v0: the arena, its danger tiles, the monsters and the items, read from each frame."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import Space

from undercroft.engine.frame import Frame, Other, Slot, figure
from undercroft.engine.game import Game
from undercroft.engine.grid import DIRECTIONS
from undercroft.envs.arrays import (
    BYTE,
    NOWHERE,
    NUMBER,
    Array,
    Observation,
    ascii_map,
    map_space,
    table,
    table_space,
)
from undercroft.envs.environment import GameEnv
from undercroft.envs.pool import dealt_once
from undercroft.games.crawler.arena import GRID, Arena
from undercroft.games.crawler.entities import KINDS
from undercroft.games.crawler.level import Level
from undercroft.games.crawler.numbers import OFFERS, SLOTS

MOST_ARENAS_KEPT = 128

_MONSTERS = (16, 7)
_FIGURES = ("level", "level_turn", "hp", "score", "smoke")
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


class CrawlerEnv(GameEnv[Game]):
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
            "status": table_space(4 + len(_FIGURES), low=-1),
        }

    def _look(self, game: Game) -> tuple[Observation, list[str], int]:
        frame = game.frame()
        danger = np.zeros((GRID.height, GRID.width), BYTE)
        for x, y in frame.marks["danger"]:
            danger[y, x] = 1
        observation = {
            "danger": danger,
            "inventory": _items(frame.inventory, SLOTS),
            "map": ascii_map(frame.map),
            "monsters": table([_monster(other) for other in frame.others], *_MONSTERS),
            "offers": _items(frame.offers, OFFERS),
            "status": _status(frame),
        }
        return observation, frame.legal, figure(frame, "score")


def _items(slots: list[Slot], room: int) -> Array:
    return table([_ITEM_CODES[slot.kind] for slot in slots], room)


def _monster(other: Other) -> tuple[int | None, ...]:
    heading = next((DIRECTIONS[tag] for tag in other.tags if tag in DIRECTIONS), (0, 0))
    sign = ord(KINDS[other.kind].symbol)
    return sign, other.x, other.y, other.hp, "resting" in other.tags, *heading


def _status(frame: Frame) -> Array:
    # A monster can stand on the potion, so the map alone would lose it.
    potion = next(((thing.x, thing.y) for thing in frame.things), NOWHERE)
    return np.array([*frame.you, *potion, *(figure(frame, name) for name in _FIGURES)], NUMBER)
