"""Look: words for any known tile."""

from undercroft.games.dungeon.terrain import EXIT, LOCKED, ROCK, TERRAIN_NAMES
from undercroft.games.rogue.numbers import LAST_DEPTH
from undercroft.games.rogue.state.enemies import DESCRIPTIONS, Enemy
from undercroft.games.rogue.state.items import with_article
from undercroft.games.rogue.state.world import World
from undercroft.games.rogue.turns.attacks import damage, enemy_hit_chance, hero_hit_chance


def look(world: World, tile: int) -> list[str]:
    """Lines that are each as short as a message."""
    for enemy in world.enemies_in_sight():
        if enemy.tile == tile:
            return _enemy(world, enemy)
    if tile == world.hero.tile:
        here = [_ground(world, tile)] if tile in world.level.items else []
        return [f"You, with {world.hero.hp} of {world.hero.max_hp} HP.", *here]
    return [_ground(world, tile)]


def _enemy(world: World, enemy: Enemy) -> list[str]:
    state = enemy.stance or ("hunting you" if enemy.hunting else "idle")
    yours = damage(world.hero.strength, world.hero.backpack.weapon_damage)
    return [
        _sentence(f"{with_article(enemy.kind)}, {enemy.hp} of {enemy.max_hp} HP, {state}"),
        DESCRIPTIONS[enemy.kind].rule,
        f"You hit {hero_hit_chance(world, enemy)}% for about {yours}; "
        f"it hits {enemy_hit_chance(world, enemy)}% for about {damage(enemy.strength)}.",
    ]


def _ground(world: World, tile: int) -> str:
    level = world.level
    cell = level.known[tile]
    if cell == ROCK:
        return "Rock, or a place that you have not seen."
    if item := level.items.get(tile):
        return _sentence(f"{item.phrase}: {item.effect}")
    if cell == LOCKED:
        colour = level.doors[tile]
        key = "You hold" if colour in world.hero.keys else "It needs"
        return f"A locked {colour} door. {key} the {colour} key."
    if cell == EXIT:
        last = world.depth == LAST_DEPTH
        return "The last exit." if last else f"The exit, down to level {world.depth + 1}."
    return _sentence(TERRAIN_NAMES[cell])


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
