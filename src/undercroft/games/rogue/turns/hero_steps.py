"""A step, and what it becomes: an attack, an opened door, a find, or the way down."""

from undercroft.engine.commands import Refused
from undercroft.engine.events import YOU, Entered, Moved, Took
from undercroft.games.dungeon.terrain import EXIT, LOCKED, ROCK
from undercroft.games.rogue.making.levels import generate
from undercroft.games.rogue.numbers import LAST_DEPTH, PACK_SIZE
from undercroft.games.rogue.state.terrain import GRID, OPEN
from undercroft.games.rogue.state.world import World
from undercroft.games.rogue.turns.attacks import hero_attacks


def obstacle(world: World, tile: int) -> str | None:
    """Why the hero cannot step at a tile, if there is a reason."""
    cell = world.level.terrain[tile]
    if OPEN[cell]:
        return None
    if cell != LOCKED:
        return "Solid rock is in the way." if cell == ROCK else "A wall is in the way."
    colour = world.level.doors[tile]
    return None if colour in world.hero.keys else f"The door is locked. Find the {colour} key."


def open_ways(world: World) -> list[str]:
    """The directions without an obstacle. Open ground, the usual case, is told at a glance."""
    terrain, here = world.level.terrain, world.hero.tile
    ways = []
    for way, offset in GRID.steps.items():
        if OPEN[terrain[here + offset]] or not obstacle(world, here + offset):
            ways.append(way)
    return ways


def check_step(world: World, tile: int) -> None:
    if reason := obstacle(world, tile):
        raise Refused(reason)


def step_at(world: World, tile: int) -> None:
    level = world.level
    if tile in level.mimics:
        disguise = level.unmask(tile)
        world.say(f"The {disguise.kind} is a mimic!")
    if tile in level.enemy_at:
        hero_attacks(world, level.enemy_at[tile])
    elif tile in level.doors:
        world.say(f"You unlock the {level.doors[tile]} door.")
        level.unlock(tile)
    else:
        world.events.append(Moved(YOU, GRID.points[world.hero.tile], GRID.points[tile]))
        world.hero.tile = tile
        world.tally.tiles_walked += 1
        if tile in level.items:
            _pick_up(world, tile)
        elif level.terrain[tile] == EXIT:
            _descend(world)
    world.sight()


def _pick_up(world: World, tile: int) -> None:
    hero, item = world.hero, world.level.items[tile]
    if not hero.backpack.has_room(item):
        world.say(f"You leave {item.phrase}: you carry {PACK_SIZE} of that kind already.")
        return
    world.level.take(tile)
    if item.kind == "treasure":
        hero.gold += item.power
    elif item.kind == "key":
        hero.keys.append(item.sort)
    else:
        hero.backpack.pockets[item.kind].append(item)
    world.events.append(Took(YOU, item.kind, GRID.points[tile]))
    world.say(f"You pick up {item.phrase}.")


def _descend(world: World) -> None:
    hero = world.hero
    hero.keys.clear()
    if world.depth == LAST_DEPTH:
        world.outcome, world.cause = "won", "escaped the undercroft"
        world.say(f"You step out into daylight with {hero.gold} gold. You have won!")
        return
    world.depth += 1
    seed = world.seeds[world.depth - 1]
    world.level, hero.tile = generate(seed, world.depth, world.difficulty.modifier)
    world.events.append(Entered(world.depth))
    last = " The last exit is here." if world.depth == LAST_DEPTH else ""
    world.say(f"You go down to level {world.depth}.{last}")
