"""Using, dropping and putting away what is in the backpack."""

from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace

from undercroft.engine.commands import Refused, number
from undercroft.engine.text import quoted
from undercroft.games.rogue import numbers
from undercroft.games.rogue.numbers import PACK_KINDS
from undercroft.games.rogue.state.hero import Boost
from undercroft.games.rogue.state.terrain import beside_doorway
from undercroft.games.rogue.state.world import World

_POCKETS = itemgetter(*PACK_KINDS)


def slot(world: World, kind: str, word: str) -> int:
    """The index of the item that a command names."""
    if kind not in PACK_KINDS:
        raise Refused(f"{quoted(kind, 20)} is not weapon, food, elixir or scroll.")
    wanted, count = number(word), len(world.hero.backpack.pockets[kind])
    if not count:
        raise Refused(f"You have no {kind}.")
    if not 1 <= wanted <= count:
        choice = "number 1" if count == 1 else f"numbers 1 to {count}"
        raise Refused(f"You have no such {kind}, only {choice}.")
    return wanted - 1


def use(world: World, kind: str, index: int) -> None:
    hero, backpack = world.hero, world.hero.backpack
    item = backpack.pockets[kind][index]
    if kind == "weapon":
        if index == backpack.wielded:
            raise Refused(f"You already wield the {item.name}.")
        backpack.wielded = index
        world.say(f"You wield the {item.name}.")
        return
    backpack.remove(kind, index)
    if kind == "food":
        world.tally.food += 1
        world.say(f"You eat the {item.name} and heal {hero.heal(item.power)} HP.")
        return
    hero.change(item.sort, item.power)
    if kind == "elixir":
        world.tally.elixirs += 1
        # The turn of drinking ticks too, and is not one of those that the elixir promises.
        hero.boosts.append(Boost(item.sort, item.power, numbers.ELIXIR_TURNS + 1))
        world.say(f"You drink the elixir: {item.effect}.")
    else:
        world.tally.scrolls += 1
        world.say(f"You read the scroll: {item.effect}.")


def drop(world: World, kind: str, index: int) -> None:
    level = world.level
    nearest = next(level.free_floor(world.hero.tile), None)
    if nearest is None:
        raise Refused("There is no free floor to drop it on.")
    # In front of a doorway it would be picked up again on the way through.
    tile = min(nearest, key=lambda tile: beside_doorway(level.terrain, tile))
    item = world.hero.backpack.remove(kind, index)
    level.put(tile, replace(item, dropped=True))
    world.say(f"You drop the {item.name}.")


def unwield(world: World) -> None:
    backpack = world.hero.backpack
    if backpack.weapon is None:
        raise Refused("You wield no weapon.")
    world.say(f"You put away the {backpack.weapon.name}.")
    backpack.wielded = None


def backpack_commands(world: World) -> tuple[str, ...]:
    backpack = world.hero.backpack
    pockets = _POCKETS(backpack.pockets)
    if not any(pockets):
        return ()
    may_drop = world.level.has_free_floor(world.hero.tile)
    return _commands(tuple(map(len, pockets)), backpack.wielded, may_drop)


@lru_cache(maxsize=256)
def _commands(counts: tuple[int, ...], wielded: int | None, may_drop: bool) -> tuple[str, ...]:
    slots = [
        (kind, n) for kind, count in zip(PACK_KINDS, counts, strict=True) for n in range(count)
    ]
    uses = [f"use {kind} {n + 1}" for kind, n in slots if (kind, n) != ("weapon", wielded)]
    drops = [f"drop {kind} {n + 1}" for kind, n in slots if may_drop]
    return tuple(sorted([*uses, *drops, *([] if wielded is None else ["unwield"])]))
