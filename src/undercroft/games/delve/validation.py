"""Checks that a loaded world is one that the rules can be played on."""

from collections.abc import Container

from undercroft.engine.bounds import require
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.state.level import Level
from undercroft.games.delve.state.world import World
from undercroft.games.dungeon.terrain import FLOOR, LOCKED
from undercroft.games.fight.saves import check_hero, check_rectangle, resume
from undercroft.games.fight.terrain import GRID, OPEN, POINTS

_EDGE = [
    t for t, (x, y) in enumerate(POINTS) if x in (0, GRID.width - 1) or y in (0, GRID.height - 1)
]


def check_world(world: World) -> None:
    """This also gives its fights their rules."""
    rules, hero, level, fight = world.rules, world.hero, world.level, world.fight
    require(world.depth <= rules.last_depth, f"the depth must be <= {rules.last_depth}")
    _check_level(rules, level)
    check_hero(rules, hero)
    require(bool(OPEN[level.known[hero.tile]]), "you are not on known, open ground")
    require((hero.hp == 0) == (world.outcome == "lost"), "your HP does not fit the outcome")
    boons = [*hero.powers.boons, *(kind for kind in world.offers if kind not in rules.stairs)]
    require(world.stairs in ("", *rules.stairs), "its stairs are unknown")
    require(len(rules.boons.keys() & boons) == len(boons), "a boon is unknown, or there twice")
    require(not world.offers or world.depth < rules.last_depth, "no level is left to go down to")
    room = level.room_at(hero.tile)
    require(bool(room and room.pack) == bool(fight), "the fight and its room do not agree")
    if fight and room:
        resume(rules, fight)
        require(list(fight.arena.cells) == room.tiles(), "the fight is not in your room")
        require(fight.hero.tile == hero.tile, "you are in two places")
        require(bool(fight.enemies or world.outcome), "the fight has no enemy")
    if world.record:
        resume(rules, world.record.opening)


def _check_level(rules: Ruleset, level: Level) -> None:
    kinds: dict[str, Container[str]]
    kinds = {"weapon": rules.weapons, "item": rules.items, "boon": rules.boons}
    terrain = level.terrain
    require(
        not any(OPEN[terrain[t]] or t in level.doors for t in _EDGE), "the map has an open edge"
    )
    locked = [tile for tile, cell in enumerate(terrain) if cell == LOCKED]
    require(locked == sorted(level.doors), "the locked doors are not those of the map")
    for room in level.rooms:
        check_rectangle(room.x, room.y, room.width, room.height)
        require(len(dict(room.pack)) == len(room.pack), "two enemies share a tile")
        for tile, kind in room.pack:
            require(kind in rules.enemies, "an enemy is of an unknown kind")
            require(room.holds(tile) and terrain[tile] == FLOOR, "an enemy is not in its room")
    for tile, loot in level.loot.items():
        require(terrain[tile] == FLOOR, "something lies off the floor")
        require(loot.kind in kinds.get(loot.group, [loot.kind]), "a thing is of an unknown kind")
