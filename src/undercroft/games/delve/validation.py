"""Checks that a loaded world is one that the rules can be played on."""

from collections.abc import Container

from undercroft.engine.bounds import require
from undercroft.games.delve import numbers
from undercroft.games.delve.content.boons import BOONS
from undercroft.games.delve.content.enemies import ENEMIES
from undercroft.games.delve.content.items import ITEMS
from undercroft.games.delve.content.terrain import GRID, OFFSETS, OPEN, POINTS
from undercroft.games.delve.content.weapons import WEAPONS
from undercroft.games.delve.state.fight import Fight
from undercroft.games.delve.state.hero import Hero
from undercroft.games.delve.state.level import Level
from undercroft.games.delve.state.world import World
from undercroft.games.dungeon.terrain import FLOOR, LOCKED

_EDGE = [
    t for t, (x, y) in enumerate(POINTS) if x in (0, GRID.width - 1) or y in (0, GRID.height - 1)
]
_KINDS: dict[str, Container[str]] = {"weapon": WEAPONS, "item": ITEMS, "boon": BOONS}


def check_world(world: World) -> None:
    hero, level, fight = world.hero, world.level, world.fight
    _check_level(level)
    _check_hero(hero)
    require(bool(OPEN[level.known[hero.tile]]), "you are not on known, open ground")
    require((hero.hp == 0) == (world.outcome == "lost"), "your HP does not fit the outcome")
    boons = [*hero.powers.boons, *world.offers]
    require(len(BOONS.keys() & boons) == len(boons), "a boon is unknown, or there twice")
    require(not world.offers or world.depth < numbers.LAST_DEPTH, "no level is left to go down to")
    room = level.room_at(hero.tile)
    require(bool(room and room.pack) == bool(fight), "the fight and its room do not agree")
    if fight and room:
        _check_fight(fight)
        require(list(fight.arena.cells) == room.tiles(), "the fight is not in your room")
        require(fight.hero.tile == hero.tile, "you are in two places")
        require(bool(fight.enemies or world.outcome), "the fight has no enemy")
    if world.record:
        _check_fight(world.record.opening)


def check_floor(corner: int, rows: tuple[str, ...]) -> None:
    x, y = POINTS[corner]
    require(len({len(row) for row in rows}) == 1 and all(rows), "a floor is not a rectangle")
    _check_rectangle(x, y, len(rows[0]), len(rows))


def _check_rectangle(x: int, y: int, width: int, height: int) -> None:
    inside = 0 < x < x + width < GRID.width and 0 < y < y + height < GRID.height
    require(inside, "a room is off the map")


def _check_level(level: Level) -> None:
    terrain = level.terrain
    require(
        not any(OPEN[terrain[t]] or t in level.doors for t in _EDGE), "the map has an open edge"
    )
    locked = [tile for tile, cell in enumerate(terrain) if cell == LOCKED]
    require(locked == sorted(level.doors), "the locked doors are not those of the map")
    for room in level.rooms:
        _check_rectangle(room.x, room.y, room.width, room.height)
        require(len(dict(room.pack)) == len(room.pack), "two enemies share a tile")
        for tile, kind in room.pack:
            require(kind in ENEMIES, "an enemy is of an unknown kind")
            require(room.holds(tile) and terrain[tile] == FLOOR, "an enemy is not in its room")
    for tile, loot in level.loot.items():
        require(terrain[tile] == FLOOR, "something lies off the floor")
        require(loot.kind in _KINDS.get(loot.group, [loot.kind]), "a thing is of an unknown kind")


def _check_hero(hero: Hero) -> None:
    require(hero.hp <= hero.max_hp, "you have more than your max HP")
    require(hero.weapon in WEAPONS, "your weapon is unknown")
    require(len(hero.belt) <= numbers.BELT_SLOTS, "the belt is too full")
    require(set(hero.belt) <= ITEMS.keys(), "an item is unknown")


def _check_fight(fight: Fight) -> None:
    arena, tiles = fight.arena, [fight.hero.tile, *(enemy.tile for enemy in fight.enemies)]
    _check_hero(fight.hero)
    require(fight.log is None, "the fight is in the middle of a turn")
    require(len(set(tiles)) == len(tiles) <= numbers.MOST_ENEMIES + 1, "the room is overcrowded")
    require({tiles[0], *fight.oil, *fight.fire} <= arena.floor, "something is off the floor")
    for enemy in fight.enemies:
        require(enemy.kind in ENEMIES, "an enemy is of an unknown kind")
        breed = ENEMIES[enemy.kind]
        require(enemy.hp > 0, "a dead enemy is in the fight")
        require(enemy.beat < len(breed.cycle), "an enemy has no such attack")
        require(enemy.facing in (0, *OFFSETS), "an enemy faces nowhere")
        require(enemy.tile in arena.air, "an enemy is not in the room")
        require(set(enemy.marks) <= arena.cells.keys(), "a blow is aimed out of the room")
