"""Enemies: the six kinds, and how strong they are at each depth."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from undercroft.engine.bounds import Count, Name, Positive
from undercroft.games.rogue import numbers
from undercroft.games.rogue.numbers import percent_of, scaled_for_depth
from undercroft.games.rogue.state.terrain import DIAGONALS, Tile


class Description(NamedTuple):
    glyph: str
    rule: str


DESCRIPTIONS = {
    "zombie": Description("z", "It wanders until you come near."),
    "vampire": Description("v", "Your first attack on it misses, and its hits drain max HP."),
    "ghost": Description("g", "It flits about its room, at times unseen, until the fight starts."),
    "ogre": Description(
        "O", "It moves two tiles in rooms. After a blow it rests, then cannot miss."
    ),
    "snake-mage": Description(
        "s", "It moves diagonally, and its hits may put you to sleep for a turn."
    ),
    "mimic": Description("m", "It lies still as an item until you step at it."),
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
    stats = numbers.ENEMY_STATS[kind]
    hp = _might(stats.hp, numbers.HP_GROWTH, depth)
    return Enemy(
        kind,
        tile,
        hp=hp,
        max_hp=hp,
        strength=_might(stats.strength, numbers.STRENGTH_GROWTH, depth),
        dexterity=stats.dexterity + percent_of(depth - 1, numbers.DEXTERITY_GROWTH),
        toughness=scaled_for_depth(stats.toughness, numbers.TOUGHNESS_GROWTH, depth),
    )


def _might(amount: int, growth: int, depth: int) -> int:
    slow = max(0, depth - numbers.SLOW_GROWTH_DEPTH)
    percent = growth * (depth - 1 - slow) + percent_of(growth * slow, numbers.SLOW_GROWTH)
    return percent_of(amount, 100 + percent)
