"""What a loaded world must satisfy, beyond its types, so that play can go on from it."""

from collections.abc import Iterable

from undercroft.engine.bounds import require
from undercroft.games.dungeon.terrain import EXIT, FLOOR, LOCKED, ROCK
from undercroft.games.rogue import numbers
from undercroft.games.rogue.state.enemies import DESCRIPTIONS
from undercroft.games.rogue.state.hero import Hero
from undercroft.games.rogue.state.items import STAT_NAMES, Item
from undercroft.games.rogue.state.level import Level
from undercroft.games.rogue.state.terrain import GRID, OPEN, Room
from undercroft.games.rogue.state.world import World

_MOST_ENEMIES = 100
_SORTS = {"elixir": STAT_NAMES, "scroll": STAT_NAMES, "key": numbers.COLOURS}


def check_level(level: Level) -> None:
    terrain = level.terrain
    inside = Room(0, 0, GRID.width, GRID.height)
    for tile, cell in enumerate(terrain):
        at_edge = (OPEN[cell] or cell == LOCKED) and not inside.holds(tile)
        require(not at_edge, "a way leads off the map")
        require((cell == LOCKED) == (tile in level.doors), "the doors do not match the map")
    require(terrain.count(EXIT) <= 1, "the level has several exits")
    require(set(level.doors.values()) <= set(numbers.COLOURS), "a door has an unknown colour")

    walled: set[int] = set()
    for room in level.rooms:
        corners = (room.x, room.y), (room.x + room.width - 1, room.y + room.height - 1)
        require(all(GRID.contains(*corner) for corner in corners), "a room is off the map")
        require(min(room.width, room.height) > 2, "a room has no floor")
        require(
            all(terrain[tile] in (FLOOR, EXIT) for tile in room.floor())
            and all(terrain[tile] != ROCK for tile in room.tiles()),
            "a room does not match the map",
        )
        require(walled.isdisjoint(room.tiles()), "two rooms overlap")
        walled.update(room.tiles())

    _check_items(level.items.values())
    require(all(terrain[tile] == FLOOR for tile in level.items), "an item is not on the floor")
    require(level.mimics.keys() <= level.items.keys(), "a hidden mimic has no disguise")
    creatures = [*level.enemies, *level.mimics.values()]
    require(len(creatures) <= _MOST_ENEMIES, "the level has too many enemies")
    require(len({c.tile for c in creatures}) == len(creatures), "two enemies share a tile")
    for enemy in creatures:
        require(enemy.kind in DESCRIPTIONS, f"an enemy is of the unknown kind '{enemy.kind}'")
        require(bool(OPEN[terrain[enemy.tile]]), "an enemy is inside a wall")
        require(enemy.hp <= enemy.max_hp, "an enemy has more than its max HP")


def check_world(world: World) -> None:
    hero, level = world.hero, world.level
    require(bool(OPEN[level.terrain[hero.tile]]), "you are inside a wall")
    shared = hero.tile in level.enemy_at or hero.tile in level.mimics
    require(not shared, "you share a tile with an enemy")
    require((hero.hp == 0) == (world.outcome == "lost"), "your HP do not match the outcome")
    require(world.dice.state < 2**64, "the dice are out of range")
    _check_hero(hero)


def _check_hero(hero: Hero) -> None:
    require(hero.hp <= hero.max_hp, "you have more than your max HP")
    require(hero.xp <= 100 * hero.next_xp, "you have too much experience for your level")
    require(set(hero.keys) <= set(numbers.COLOURS), "a key has an unknown colour")
    require(all(b.stat in STAT_NAMES for b in hero.boosts), "an elixir boosts an unknown stat")
    for stat, name in STAT_NAMES.items():
        require(getattr(hero, stat) > hero.boost(stat), f"your {name} is all elixir")

    pockets, wielded = hero.backpack.pockets, hero.backpack.wielded
    require(pockets.keys() == set(numbers.PACK_KINDS), "the backpack has the wrong pockets")
    for kind, items in pockets.items():
        require(len(items) <= numbers.PACK_SIZE, "the backpack is overfull")
        require(all(item.kind == kind for item in items), "an item is in the wrong pocket")
        _check_items(items)
    require(wielded is None or wielded < len(pockets["weapon"]), "your weapon is not carried")


def _check_items(items: Iterable[Item]) -> None:
    for item in items:
        known = item.kind not in _SORTS or item.sort in _SORTS[item.kind]
        require(known, f"there is no {item.kind} of the sort '{item.sort}'")
