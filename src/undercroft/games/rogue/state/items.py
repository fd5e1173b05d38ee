"""Items: what they are called, what they do, and which lie at what depth."""

from typing import Literal

from msgspec import Struct

from undercroft.engine.bounds import Count, Name
from undercroft.engine.dice import Dice
from undercroft.games.rogue import numbers
from undercroft.games.rogue.numbers import scaled_for_depth

ITEM_GLYPHS = {
    "treasure": "*",
    "food": ":",
    "elixir": "!",
    "scroll": "?",
    "weapon": ")",
    "key": "k",
}
STAT_NAMES = {"strength": "strength", "dexterity": "dexterity", "max_hp": "max HP"}
_VIRTUES = {"strength": "strength", "dexterity": "dexterity", "max_hp": "health"}


class Item(Struct, frozen=True, gc=False, omit_defaults=True):
    """`sort` is a food's or weapon's name, an elixir's or scroll's stat, or a key's colour."""

    kind: Literal["treasure", "food", "elixir", "scroll", "weapon", "key"]
    sort: Name
    power: Count = 0
    dropped: bool = False

    @property
    def name(self) -> str:
        match self.kind:
            case "treasure":
                return f"{self.power} gold"
            case "food":
                return self.sort
            case "elixir" | "scroll":
                return f"{self.kind} of {_VIRTUES[self.sort]}"
            case "weapon":
                return f"{self.sort} (+{self.power})"
            case "key":
                return f"{self.sort} key"

    @property
    def stat(self) -> str | None:
        return self.sort if self.kind in ("elixir", "scroll") else None

    @property
    def effect(self) -> str:
        match self.kind:
            case "treasure":
                return "adds to your score"
            case "food":
                return f"heals {self.power}"
            case "elixir":
                return f"{gain(self.sort, self.power)} for {numbers.ELIXIR_TURNS} turns"
            case "scroll":
                return f"{gain(self.sort, self.power)} for good"
            case "weapon":
                return f"+{self.power} damage"
            case "key":
                return f"opens the {self.sort} door"

    @property
    def phrase(self) -> str:
        """The name as it stands in a sentence."""
        if self.kind == "treasure":
            return self.name
        return f"the {self.name}" if self.kind == "key" else with_article(self.name)


def gain(stat: str, amount: int) -> str:
    return f"+{amount} {STAT_NAMES[stat]}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def roll_item(kind: str, depth: int, dice: Dice) -> Item:
    match kind:
        case "treasure":
            worth = numbers.TREASURE_BASE + numbers.TREASURE_PER_DEPTH * depth
            spread = worth * numbers.TREASURE_SPREAD // 100
            return Item("treasure", "gold", worth + dice.between(-spread, spread))
        case "food":
            name = dice.choice(list(numbers.FOODS))
            return Item(
                "food", name, scaled_for_depth(numbers.FOODS[name], numbers.FOOD_GROWTH, depth)
            )
        case "elixir":
            return Item("elixir", *dice.choice(list(numbers.ELIXIRS.items())))
        case "scroll":
            return Item("scroll", *dice.choice(list(numbers.SCROLLS.items())))
        case _:
            found = [
                name for name, weapon in numbers.WEAPONS.items() if weapon.first_depth <= depth
            ]
            name = dice.choice(found[-numbers.WEAPONS_ON_OFFER :])
            return Item("weapon", name, numbers.WEAPONS[name].damage)
