"""The three items: what they are, which are offered, and when using one would do nothing."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from undercroft.engine.dice import Dice
from undercroft.games.crawler.arena import PathsTo
from undercroft.games.crawler.entities import AnyMonster
from undercroft.games.crawler.level import Level
from undercroft.games.crawler.numbers import OFFERS, SMOKE_TURNS, SWAP_STEPS

ItemKind = Literal["smoke", "swap", "die"]


class Item(Struct, frozen=True):
    name: str
    effect: str


ITEMS: dict[ItemKind, Item] = {
    "smoke": Item("Smoke", f"Monsters stand still for {SMOKE_TURNS} turns"),
    "swap": Item("Swap scroll", f"Swap with a stronger monster within {SWAP_STEPS} steps"),
    "die": Item("Loaded die", "Wins your next duel, by itself"),
}


def offers_after(seed: str, level: int) -> list[ItemKind]:
    kinds = list(ITEMS)
    Dice.seeded(seed, "crawler offers", level).shuffle(kinds)
    return kinds[:OFFERS]


def swap_target(monsters: Sequence[AnyMonster], you: PathsTo, hp: int) -> AnyMonster | None:
    """The nearest stronger monster in range; of several, the one that moves first."""
    stronger = [m for m in monsters if m.hp > hp and you.steps[m.position] <= SWAP_STEPS]
    return min(stronger, key=lambda monster: you.steps[monster.position], default=None)


def swapped(monsters: Sequence[AnyMonster], target: AnyMonster, tile: int) -> list[AnyMonster]:
    """The monsters, with `target` moved to `tile`."""
    return [replace(m, position=tile) if m is target else m for m in monsters]


def why_useless(kind: ItemKind, level: Level) -> str | None:
    """The reason to refuse an item now, if using it would do nothing."""
    if kind == "die":
        return "The loaded die works by itself, in your next duel."
    if kind == "smoke" and level.smoke:
        return "The smoke has not cleared yet."
    if kind == "swap" and swap_target(level.monsters, level.paths_to_you, level.player.hp) is None:
        return f"No stronger monster is within {SWAP_STEPS} steps."
    return None
