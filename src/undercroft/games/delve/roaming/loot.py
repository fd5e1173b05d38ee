"""Picking up, swapping, buying, and eating between fights."""

from undercroft.engine.events import YOU, Healed, Took, Used
from undercroft.games.delve.seeing.loot_words import loot_name, loot_text
from undercroft.games.delve.state.level import Loot
from undercroft.games.delve.state.world import World
from undercroft.games.fight.items import BELT_SLOTS, FOOD
from undercroft.games.fight.state.powers import Powers
from undercroft.games.fight.terrain import POINTS
from undercroft.games.fight.turns.item_use import nourishment


def is_free(world: World, loot: Loot) -> bool:
    """Whether walking on it picks it up."""
    fits = loot.group != "item" or len(world.hero.belt) < BELT_SLOTS
    return fits and loot.group != "weapon" and not loot.price


def gather(world: World) -> None:
    """Pick up what is underfoot if it is free, or else say what it is."""
    if loot := world.level.loot.get(world.hero.tile):
        if is_free(world, loot):
            take(world, None)
        else:
            world.say(f"Here: {loot_name(loot)}. {loot_text(world.rules, loot)}")


def why_not_take(world: World, slot: int | None) -> str | None:
    """`slot` counts from 0, and is that of the item to leave in exchange."""
    loot, belt = world.level.loot.get(world.hero.tile), world.hero.belt
    if loot is None:
        return "There is nothing here to take."
    if loot.price > world.gold:
        return f"It costs {loot.price} gold, and you have {world.gold}."
    if loot.group == "weapon" and loot.kind == world.hero.weapon:
        return "You hold one already."
    if slot is None:
        full = loot.group == "item" and len(belt) == BELT_SLOTS
        return "Your belt is full. Say which slot to give up: take SLOT." if full else None
    if loot.group != "item":
        return "That does not go on the belt. The command for it is: take."
    if len(belt) < BELT_SLOTS:
        return "Your belt has room. The command for it is: take."
    return None if 0 <= slot < BELT_SLOTS else f"The belt's slots are 1 to {BELT_SLOTS}."


def take(world: World, slot: int | None) -> None:
    hero, floor = world.hero, world.level.loot
    loot = floor.pop(hero.tile)
    world.gold += loot.amount - loot.price
    world.totals.gold_spent += loot.price
    world.events.append(Took(YOU, "key" if loot.group == "key" else loot.kind, POINTS[hero.tile]))
    world.say(f"You {'buy' if loot.price else 'take'} {loot_name(loot)}.")
    if loot.group == "key":
        world.keys.append(loot.kind)
    elif loot.group == "boon":
        gain_boon(world, loot.kind)
    elif loot.group == "weapon":
        floor[hero.tile], hero.weapon = Loot("weapon", hero.weapon), loot.kind
    elif slot is not None:
        floor[hero.tile] = Loot("item", hero.belt[slot])
        hero.belt = (*hero.belt[:slot], loot.kind, *hero.belt[slot + 1 :])
    elif loot.group == "item":
        hero.belt += (loot.kind,)


def gain_boon(world: World, kind: str) -> None:
    hero, before = world.hero, world.hero.powers
    hero.powers = Powers(world.rules, (*before.boons, kind))
    hero.max_hp += hero.powers.max_hp - before.max_hp
    hero.hp = min(hero.max_hp, hero.hp + max(0, hero.powers.max_hp - before.max_hp))
    world.say(f"{kind.capitalize()}: {world.rules.boon_text(kind)}")


def why_not_eat(world: World, slot: int) -> str | None:
    hero = world.hero
    if hero.belt[slot] != FOOD:
        return f"The {hero.belt[slot]} is for fights."
    return "You are not hurt." if hero.hp == hero.max_hp else None


def eat(world: World, slot: int) -> None:
    hero, at = world.hero, POINTS[world.hero.tile]
    hero.belt = hero.belt[:slot] + hero.belt[slot + 1 :]
    healed = hero.heal(nourishment(world.rules, hero))
    world.totals.items_used += 1
    world.events += [Used(FOOD, at, at), Healed(YOU, at, healed, FOOD)]
    world.say(f"You eat, and heal {healed}.")
