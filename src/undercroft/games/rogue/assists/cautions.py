"""When to ask before a command, and when a held key stops. Neither tells of anything hidden."""

from collections.abc import Iterable

from undercroft.engine.frame import Frame, figure
from undercroft.engine.grid import ahead, manhattan
from undercroft.games.rogue import numbers
from undercroft.games.rogue.state.enemies import spawn
from undercroft.games.rogue.state.items import with_article
from undercroft.games.rogue.state.world import World
from undercroft.games.rogue.turns import item_use
from undercroft.games.rogue.turns.attacks import damage

_NEAR = 3


def hardest_blow(depth: int) -> int:
    """The most that any enemy of this depth can deal at once."""
    kinds = [kind for kind, stats in numbers.ENEMY_STATS.items() if stats.first_depth <= depth]
    strength = max(spawn(kind, 0, depth).strength for kind in kinds)
    return damage(strength, percent=100 + numbers.DAMAGE_SPREAD)


def before_walking(world: World, tiles: Iterable[int] | None) -> str | None:
    """`tiles` is the way, or None if that leads into the unknown."""
    if world.hero.hp > hardest_blow(world.depth):
        return None
    suspects = {
        tile
        for tile, item in world.level.known_items().items()
        if item.kind in numbers.DISGUISE_ODDS and not item.dropped
    } - {enemy.tile for enemy in world.enemies_in_sight()}
    if tiles is not None and suspects.isdisjoint(tiles):
        return None
    return (
        f"You have {world.hero.hp} HP, so one blow could kill you, "
        "and an item on the way may be a mimic. Go on?"
    )


def before_use_or_drop(world: World, verb: str, kind: str, number: str) -> str | None:
    hero, index = world.hero, item_use.slot(world, kind, number)
    name = hero.backpack.pockets[kind][index].name
    if (verb, kind) == ("use", "food") and hero.hp == hero.max_hp:
        return f"You are not hurt, so the {name} would be wasted. Eat it anyway?"
    if (verb, kind) == ("drop", "weapon") and index == hero.backpack.wielded:
        return f"The {name} is the weapon in your hand. Drop it anyway?"
    return None


def reason_to_stop(before: Frame, now: Frame, command: str) -> str | None:
    if figure(now, "depth") != figure(before, "depth"):
        return "You stop: this is a new level."
    if figure(now, "hp") < figure(before, "hp"):
        return "You stop: you are hurt."
    unaccounted = [other.kind for other in before.others]
    for other in now.others:
        if other.kind not in unaccounted:
            return f"You stop: {with_article(other.kind)} is in sight."
        if manhattan(now.you, (other.x, other.y)) <= _NEAR:
            return f"You stop: {with_article(other.kind)} is near."
        unaccounted.remove(other.kind)
    if ("exit", ahead(now.you, command)) in [(each.kind, (each.x, each.y)) for each in now.things]:
        return "You stop short of the exit."
    return None
