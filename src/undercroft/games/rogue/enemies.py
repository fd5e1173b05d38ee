"""Enemies: the six kinds, and how strong they are at each depth."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from undercroft.engine.bounds import Count, Name, Positive
from undercroft.games.rogue import tables
from undercroft.games.rogue.amounts import grown, share
from undercroft.games.rogue.terrain import DIAGONALS, Tile


class Lore(NamedTuple):
    glyph: str
    rule: str


LORE = {
    "zombie": Lore("z", "It wanders until you come near."),
    "vampire": Lore("v", "Your first attack on it misses, and its hits drain max HP."),
    "ghost": Lore("g", "It flits about its room, at times unseen, until the fight starts."),
    "ogre": Lore("O", "It moves two tiles in rooms. After a blow it rests, then cannot miss."),
    "snake-mage": Lore("s", "It moves diagonally, and its hits may put you to sleep for a turn."),
    "mimic": Lore("m", "It lies still as an item until you step at it."),
}


class Enemy(Struct, gc=False, omit_defaults=True):
    """`heading` is its last step; `attacked` says whether you have swung at it yet."""

    kind: Name
    tile: Tile
    hp: Positive
    max_hp: Positive
    strength: Count
    dexterity: Count
    toughness: Annotated[int, Meta(ge=0, le=2000)]
    heading: Annotated[int, Meta(ge=min(DIAGONALS), le=max(DIAGONALS))] = 0
    hunting: bool = False
    attacked: bool = False
    invisible: bool = False
    stance: Literal["resting", "countering"] | None = None


def spawn(kind: str, tile: int, depth: int) -> Enemy:
    breed = tables.BREEDS[kind]
    hp = _might(breed.hp, tables.HP_GROWTH, depth)
    return Enemy(
        kind,
        tile,
        hp=hp,
        max_hp=hp,
        strength=_might(breed.strength, tables.STRENGTH_GROWTH, depth),
        dexterity=breed.dexterity + share(depth - 1, tables.DEXTERITY_GROWTH),
        toughness=grown(breed.toughness, tables.TOUGHNESS_GROWTH, depth),
    )


def _might(amount: int, growth: int, depth: int) -> int:
    slow = max(0, depth - tables.SLOW_GROWTH_DEPTH)
    percent = growth * (depth - 1 - slow) + share(growth * slow, tables.SLOW_GROWTH)
    return share(amount, 100 + percent)
