"""All that may differ from one game's fights to another's: rows of content, and numbers."""

from collections.abc import Callable
from typing import Any, Literal, Self, TypeVar

from msgspec import UNSET, Struct

from undercroft.games.fight.enemies import Breed
from undercroft.games.fight.items import Item
from undercroft.games.fight.weapons import Weapon

Row = TypeVar("Row")

# Stands for the rules in what is stored, since a save's setup names them.
NOT_STORED: Any = UNSET

# When a boon may react, and to whom that happens.
Moment = Literal[
    "leave",  # you have stepped, and are given as you stood before
    "move",  # you have stepped
    "wait",  # you have waited
    "flourish",  # you have made your signature move
    "wound",  # you have lost HP, and live
    "flawless",  # you have won without a scratch
    "blow",  # an enemy has lived through your blow
    "killing blow",  # an enemy has died of it
    "kill",  # an enemy has died, of anything
    "collision",  # an enemy was pushed into something, or was run into
    "signature",  # your signature move has acted on an enemy
    "miss",  # an enemy's wound-up blow has landed, and not on you
    "friendly fire",  # an enemy has lived through such a blow
    "struck",  # an enemy has struck you without a wind-up
]


class Boon(Struct, frozen=True):
    """It adds its `amount` to one of your `Powers`, or has an `effect` `when` a moment comes.

    An effect is given the fight, the one to whom the moment came, the amount and the boon's name.
    A `price` is one more of the powers, and what it adds to that.
    """

    words: str
    amount: int = 1
    power: str | None = None
    when: Moment | None = None
    effect: Callable[[Any, Any, int, str], None] | None = None
    price: tuple[str, int] | None = None


class Signature(Struct, frozen=True, kw_only=True):
    """A hero's own move. Its command is its name and a direction. It recharges by `blows` landed.

    Given the fight and a step, `target` is the tile within `reach` that it would act on, if any.
    `effect` is given the fight, that step and that tile.
    """

    name: str
    reach: int
    blows: int
    target: Callable[[Any, int], int | None]
    effect: Callable[[Any, int, int], None]
    # For the list of commands; for the help, with the `{rules.numbers}`; as a tip; as a refusal.
    does: str
    help: str
    tip: str
    no_target: str
    # One use of it, to follow "you". The `{way}` is "up", and the `{side}` "above".
    words: str = "{name} the {enemy} {way}"


class Rules(Struct, frozen=True, kw_only=True, eq=False):
    enemies: dict[str, Breed]
    weapons: dict[str, Weapon]
    items: dict[str, Item]
    boons: dict[str, Boon]
    signature: Signature

    collision_damage: int
    jab_damage: int
    spike_damage: int
    fire_damage: int
    recovery_turns: int  # counting the turn on which the blow lands
    bond_damage: int  # to a boss, for each of its pack that dies
    most_enemies: int  # no summons come to a room that holds so many

    collapse_turn: int
    boss_collapse_turn: int
    collapse_warning: int
    collapse_damage: int
    turns_per_ring: int  # then the collapse takes one more ring of tiles, and deals 1 more

    last_yields: bool = False  # a last light enemy gives up, and so does a dead boss's pack
    boss_reels: int = 0  # the turns that a boss loses with its wind-up
    enraged_recovery: int | None = None  # for a boss in its second phase, if it differs
    lone_boss_hurries: bool = False  # it passes over a wound-up attack that cannot reach you
    first_recharge: int = 0  # the blows to land before the signature move is first ready
    most_might: int = 4
    mine_damage: int = 3

    def boon_text(self, kind: str) -> str:
        boon = self.boons[kind]
        return boon.words.format(boon.amount, move=self.signature.name)

    def __deepcopy__(self, memo: object) -> Self:
        return self


def rows(table: dict[str, Row], names: str) -> dict[str, Row]:
    """Those named, in that order. A row that is added to the table is then in no older version."""
    return {name: table[name] for name in names.split()}
