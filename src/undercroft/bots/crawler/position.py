"""A position as a player can read it off a frame, and what each command would make of it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Self, cast

from msgspec import Struct

from undercroft.engine.frame import Frame, Other, figure
from undercroft.games.crawler.arena import FLOOR, GRID, WALL, Arena
from undercroft.games.crawler.danger import forecast_turn
from undercroft.games.crawler.entities import KINDS, AnyMonster, Heading, PatrollerMonster
from undercroft.games.crawler.items import swap_target, swapped
from undercroft.games.crawler.numbers import SMOKE_TURNS


class Position(Struct, frozen=True):
    """`odds` is the chance of having won the duels on the way here. Spawns cannot be foreseen."""

    arena: Arena
    you: int
    hp: int
    monsters: list[AnyMonster]
    potion: int | None
    turn: int
    smoke: int
    items: tuple[str, ...]
    odds: float = 1.0

    @classmethod
    def seen_in(cls, frame: Frame) -> Self:
        return cls(
            _arena(tuple("".join(c if c == WALL else FLOOR for c in row) for row in frame.map)),
            GRID.tile(*frame.you),
            figure(frame, "hp"),
            [_monster(other) for other in frame.others],
            next((GRID.tile(thing.x, thing.y) for thing in frame.things), None),
            figure(frame, "level_turn"),
            figure(frame, "smoke"),
            tuple(slot.kind for slot in frame.inventory),
        )

    def meals(self) -> list[int]:
        """The tiles of the prey and the potion."""
        prey = [monster.position for monster in self.monsters if monster.hp < self.hp]
        return prey if self.potion is None else [*prey, self.potion]

    def ways_to_a_meal(self) -> list[str]:
        """The open directions, the best first for the nearest meal, or monster if there is none."""
        goals = self.meals() or [monster.position for monster in self.monsters]
        goal = min(goals, key=self.arena.paths_to(self.you).steps.__getitem__)
        exits, steps = self.arena.exits[self.you], self.arena.paths_to(goal).steps
        return sorted(exits, key=lambda way: steps[exits[way]])

    def sequels(self) -> Iterator[tuple[str, "Position"]]:
        """Each command that can be survived, with the position after it."""
        for way, tile in self.arena.exits[self.you].items():
            if after := self._after(tile, self.monsters, self.smoke, self.items):
                yield way, after
        if "smoke" in self.items and not self.smoke:
            yield from self._using("smoke", self.you, self.monsters, SMOKE_TURNS)
        if "swap" in self.items:
            target = swap_target(self.monsters, self.arena.paths_to(self.you), self.hp)
            if target is not None:
                monsters = swapped(self.monsters, target, self.you)
                yield from self._using("swap", target.position, monsters, self.smoke)

    def _using(
        self, item: str, tile: int, monsters: list[AnyMonster], smoke: int
    ) -> Iterator[tuple[str, "Position"]]:
        if after := self._after(tile, monsters, smoke, _without(self.items, item)):
            yield f"use {self.items.index(item) + 1}", after

    def _after(
        self, tile: int, monsters: list[AnyMonster], smoke: int, items: tuple[str, ...]
    ) -> "Position | None":
        turn = self.turn + 1
        you = self.arena.paths_to(tile)
        end = forecast_turn(you, self.hp, monsters, self.potion, None if smoke else turn)
        if end.fatal:
            return None
        odds = self.odds
        for _ in range(end.duels):
            if "die" in items:
                items = _without(items, "die")
            else:
                odds /= 2
        potion = None if tile == self.potion else self.potion
        smoke = max(smoke - 1, 0)
        return Position(self.arena, tile, end.hp, end.monsters, potion, turn, smoke, items, odds)


@lru_cache(maxsize=1)  # an arena remembers the ways across it, so keep it for the whole level
def _arena(rows: tuple[str, ...]) -> Arena:
    return Arena(rows)


def _monster(other: Other) -> AnyMonster:
    assert other.hp is not None
    tile, kind = GRID.tile(other.x, other.y), KINDS[other.kind]
    if issubclass(kind, PatrollerMonster):
        return kind(tile, other.hp, cast(Heading, other.tags[-1]))
    return kind(tile, other.hp)


def _without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]
