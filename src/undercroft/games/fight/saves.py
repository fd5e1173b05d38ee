"""A fight in a save, and the checks that a loaded one can be played on."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from undercroft.engine.bounds import require
from undercroft.games.fight.items import BELT_SLOTS
from undercroft.games.fight.rules import NOT_STORED, Rules
from undercroft.games.fight.state.arena import Arena, arena_of
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.state.hero import Hero
from undercroft.games.fight.state.powers import Powers
from undercroft.games.fight.terrain import GRID, OFFSETS, POINTS, Tile

MapRow = Annotated[str, Meta(max_length=GRID.width, pattern=r"\A[ \-|.#'+%&_^~,]*\Z")]


def without_rules(fight: Fight) -> Fight:
    """To be encoded, with `save_part` as the hook."""
    enemies = [replace(enemy, breed=NOT_STORED) for enemy in fight.enemies]
    return replace(fight, enemies=enemies, rules=NOT_STORED)


def save_part(part: Arena | Powers) -> object:
    return part.boons if isinstance(part, Powers) else (part.corner, part.rows)


def load_part(rules: Rules, kind: type, data: Any) -> Arena | Powers:
    if kind is Powers:
        boons = msgspec.convert(data, tuple[str, ...])
        require(set(boons) <= rules.boons.keys(), "a boon is unknown")
        return Powers(rules, boons)
    require(kind is Arena, "it holds rules of its own")
    corner, rows = msgspec.convert(data, tuple[Tile, tuple[MapRow, ...]])
    require(len({len(row) for row in rows}) == 1 and all(rows), "a floor is not a rectangle")
    check_rectangle(*POINTS[corner], len(rows[0]), len(rows))
    return arena_of(corner, rows)


def check_rectangle(x: int, y: int, width: int, height: int) -> None:
    inside = 0 < x < x + width < GRID.width and 0 < y < y + height < GRID.height
    require(inside, "a room is off the map")


def check_hero(rules: Rules, hero: Hero) -> None:
    require(hero.hp <= hero.max_hp, "you have more than your max HP")
    require(hero.weapon in rules.weapons, "your weapon is unknown")
    require(len(hero.belt) <= BELT_SLOTS, "the belt is too full")
    require(set(hero.belt) <= rules.items.keys(), "an item is unknown")


def resume(rules: Rules, fight: Fight) -> None:
    """Give a decoded fight its rules, or raise a ValueError that names what is wrong."""
    fight.rules = rules
    arena, tiles = fight.arena, [fight.hero.tile, *(enemy.tile for enemy in fight.enemies)]
    check_hero(rules, fight.hero)
    require(fight.log is None, "the fight is in the middle of a turn")
    require(len(set(tiles)) == len(tiles) <= rules.most_enemies + 1, "the room is overcrowded")
    require(
        {tiles[0], *fight.oil, *fight.fire, *fight.mines} <= arena.floor,
        "something is off the floor",
    )
    for enemy in fight.enemies:
        require(enemy.kind in rules.enemies, "an enemy is of an unknown kind")
        breed = enemy.breed = rules.enemies[enemy.kind]
        require(enemy.hp > 0, "a dead enemy is in the fight")
        require(enemy.beat < len(breed.cycle), "an enemy has no such attack")
        require(enemy.facing in (0, *OFFSETS), "an enemy faces nowhere")
        require(enemy.tile in arena.air, "an enemy is not in the room")
        require(set(enemy.marks) <= arena.cells.keys(), "a blow is aimed out of the room")
