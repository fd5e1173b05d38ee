"""Delve-v0 and -v1: the room around you, its marks, the pack and the forecast."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar

import numpy as np
from gymnasium import Space

from undercroft.engine.commands import Refused
from undercroft.engine.frame import Frame, Threat, figure
from undercroft.engine.game import Game
from undercroft.engine.grid import DIRECTIONS, Grid, Point
from undercroft.envs.arrays import (
    BYTE,
    NUMBER,
    Array,
    Observation,
    ascii_map,
    map_space,
    table_space,
)
from undercroft.envs.delve_tables import FIRST, OFFERS, SECOND, Tables
from undercroft.envs.environment import GameEnv
from undercroft.games.delve.versions import ruleset_of
from undercroft.games.dungeon.terrain import ROCK
from undercroft.games.fight.items import BELT_SLOTS
from undercroft.games.fight.terrain import GRID

# With you at its centre, this holds the largest floor from any of its corners.
VIEW = Grid(21, 15)
_LEFT, _ABOVE = VIEW.width // 2, VIEW.height // 2

_SLOTS = range(1, BELT_SLOTS + 1)


@cache
def _commands(signature: str) -> tuple[str, ...]:
    return (
        *DIRECTIONS,
        "wait",
        *(f"{signature} {way}" for way in DIRECTIONS),
        *(f"use {slot} {way}".strip() for slot in _SLOTS for way in ("", *DIRECTIONS)),
        "explore",
        "exit",
        "take",
        *(f"take {slot}" for slot in _SLOTS),
        *(f"choose {offer}" for offer in range(1, OFFERS + 1)),
        "skip",
    )


class DelveEnv(GameEnv[Game]):
    name = "delve"
    commands = _commands(FIRST.rules.signature.name)
    tables: ClassVar[Tables] = FIRST

    def _spaces(self) -> dict[str, Space[Any]]:
        return {
            "forecast": table_space(len(self.commands), low=-1),
            "map": map_space(GRID),
            "marks": map_space(VIEW),
            "reach": map_space(VIEW),
            "view": map_space(VIEW),
            **self.tables.spaces(),
        }

    def _look(self, game: Game) -> tuple[Observation, list[str], int]:
        frame = game.frame()
        level = ascii_map(frame.map)
        threats = [*(threat for other in frame.others for threat in other.threats), *frame.hazards]
        observation = {
            "forecast": _forecast(frame, self.commands),
            "map": level,
            "marks": _damage((threat for threat in threats if threat.kind != "reach"), frame.you),
            "reach": _damage((threat for threat in threats if threat.kind == "reach"), frame.you),
            "view": _view(level, frame.you),
            **self.tables.of(frame),
        }
        return observation, frame.legal + _journeys(game, frame), figure(frame, "score")


class DelveEnvV1(DelveEnv):
    rules = 2
    tables = SECOND

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.commands = _commands(ruleset_of(self._setup).signature.name)


def _journeys(game: Game, frame: Frame) -> list[str]:
    """A frame's `legal` leaves out the commands of several turns."""
    if frame.status["phase"] != "roam":
        return []
    journeys = [thing.kind for thing in frame.things if thing.kind == "exit"]
    with suppress(Refused):
        next(game.expand("explore"))  # this only plans the first step
        journeys.append("explore")
    return journeys


def _forecast(frame: Frame, commands: tuple[str, ...]) -> Array:
    forecast = np.full(len(commands), -1, NUMBER)
    for command, hp in frame.forecast.items():
        forecast[commands.index(command)] = hp
    return forecast


def _view(level: Array, you: Point) -> Array:
    x, y = you
    padded = np.full((GRID.height + 2 * _ABOVE, GRID.width + 2 * _LEFT), ROCK, BYTE)
    padded[_ABOVE:-_ABOVE, _LEFT:-_LEFT] = level
    return padded[y : y + VIEW.height, x : x + VIEW.width].copy()


def _damage(threats: Iterable[Threat], you: Point) -> Array:
    cells = bytearray(VIEW.size)
    corner = VIEW.tile(you[0] - _LEFT, you[1] - _ABOVE)
    for threat in threats:
        for x, y in threat.tiles:
            cells[VIEW.tile(x, y) - corner] += threat.damage
    return np.ndarray((VIEW.height, VIEW.width), BYTE, cells)
