"""The player and the monsters, and how each kind of monster moves. No move needs the dice."""

from abc import ABCMeta, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal, Self, cast

from msgspec import Struct, StructMeta

from undercroft.engine.dice import Dice
from undercroft.games.crawler.arena import Arena, PathsTo
from undercroft.games.crawler.numbers import (
    CHASER_REST,
    GUARD_WAKES_WITHIN,
    LOOTER_FLEES_WITHIN,
    LOOTER_REST,
)
from undercroft.games.crawler.tiers import stronger_spawns, weaker_spawns

Heading = Literal["up", "down", "left", "right"]

_BACK: dict[Heading, Heading] = {"up": "down", "down": "up", "left": "right", "right": "left"}


class _AbstractStructMeta(StructMeta, ABCMeta):
    pass


class Entity(Struct, frozen=True, metaclass=_AbstractStructMeta):
    symbol: ClassVar[str]

    position: int
    hp: int


class Player(Entity, frozen=True):
    symbol = "@"


class Monster(Entity, frozen=True, tag_field="kind"):
    kind: ClassVar[str]
    habit: ClassVar[str]
    rests_every: ClassVar[int | None] = None

    @classmethod
    def spawned(cls, position: int, your_hp: int, arena: Arena, dice: Dice) -> Self:
        return cls(position, dice.choice(stronger_spawns(your_hp)))

    @abstractmethod
    def moved(self, you: PathsTo, taken: set[int]) -> Self:
        """This monster after its move, given the tiles on which monsters stand."""

    def reach(self, exits: dict[str, int]) -> Iterable[int]:
        """The tiles beside it on which its move would meet you, given the exits from its own."""
        return exits.values()

    def rests(self, turn: int) -> bool:
        """Whether it sits out this turn of the level, counted from 1."""
        return self.rests_every is not None and turn % self.rests_every == 0

    def _on_first_free(self, tiles: list[int], taken: set[int]) -> Self:
        for tile in tiles:
            if tile not in taken:
                return type(self)(tile, self.hp)
        return self


class ChaserMonster(Monster, frozen=True, tag="chaser"):
    kind = "chaser"
    symbol = "C"
    habit = f"Takes a shortest path to you; rests one turn in {CHASER_REST}."
    rests_every = CHASER_REST

    def moved(self, you: PathsTo, taken: set[int]) -> Self:
        return self._on_first_free(you.nearer(self.position), taken)


class LooterMonster(Monster, frozen=True, tag="looter"):
    kind = "looter"
    symbol = "L"
    habit = f"Flees within {LOOTER_FLEES_WITHIN} steps of you; rests one turn in {LOOTER_REST}."
    rests_every = LOOTER_REST

    @classmethod
    def spawned(cls, position: int, your_hp: int, arena: Arena, dice: Dice) -> Self:
        return cls(position, dice.choice(weaker_spawns(your_hp)))

    def moved(self, you: PathsTo, taken: set[int]) -> Self:
        if you.steps[self.position] > LOOTER_FLEES_WITHIN:
            return self
        return self._on_first_free(you.farther(self.position), taken)

    def reach(self, exits: dict[str, int]) -> Iterable[int]:
        return ()


class GuardMonster(Monster, frozen=True, tag="guard"):
    kind = "guard"
    symbol = "G"
    habit = f"Chases within {GUARD_WAKES_WITHIN} steps of you, and never rests."

    def moved(self, you: PathsTo, taken: set[int]) -> Self:
        if you.steps[self.position] > GUARD_WAKES_WITHIN:
            return self
        return self._on_first_free(you.nearer(self.position), taken)


class PatrollerMonster(Monster, frozen=True, tag="patroller"):
    kind = "patroller"
    symbol = "P"
    habit = "Walks a straight line, and turns back when blocked."

    heading: Heading

    @classmethod
    def spawned(cls, position: int, your_hp: int, arena: Arena, dice: Dice) -> Self:
        heading = cast(Heading, dice.choice(list(arena.exits[position])))
        return cls(position, dice.choice(stronger_spawns(your_hp)), heading)

    def moved(self, you: PathsTo, taken: set[int]) -> Self:
        ahead = you.exits[self.position].get(self.heading)
        # Turning takes its move, so it only ever steps the way that the player saw it face.
        if ahead is None or ahead in taken:
            return type(self)(self.position, self.hp, _BACK[self.heading])
        return type(self)(ahead, self.hp, self.heading)

    def reach(self, exits: dict[str, int]) -> Iterable[int]:
        return (exits[self.heading],) if self.heading in exits else ()


AnyMonster = ChaserMonster | LooterMonster | GuardMonster | PatrollerMonster

KINDS: dict[str, type[AnyMonster]] = {
    kind.kind: kind for kind in (ChaserMonster, LooterMonster, GuardMonster, PatrollerMonster)
}


def move_all(monsters: Sequence[AnyMonster], you: PathsTo, turn: int) -> list[AnyMonster]:
    """The monsters after each has moved in its order.

    Several may end on your tile: one that gets there dies or ends the game, so it blocks nobody.
    """
    taken = {monster.position for monster in monsters}
    moved = []
    for monster in monsters:
        if not monster.rests(turn):
            start = monster.position
            monster = monster.moved(you, taken)
            taken.remove(start)
            if monster.position != you.goal:
                taken.add(monster.position)
        moved.append(monster)
    return moved
