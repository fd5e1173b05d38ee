"""Routes for the hero, found on the known map alone."""

from collections.abc import Callable, Iterable

from undercroft.engine.paths import PathSearch
from undercroft.games.dungeon import fog
from undercroft.games.dungeon.terrain import CORRIDOR, DOORWAY, EXIT, LOCKED
from undercroft.games.rogue.state.terrain import GRID, OFFSETS, OPEN
from undercroft.games.rogue.state.world import World


def find_route(world: World, is_goal: Callable[[int], bool]) -> list[int]:
    """The tiles on the way to the nearest goal, or none. It crosses no exit.

    It goes around enemies and what the hero dropped or cannot carry, if there is a way.
    """
    shunned = world.level.known_items().keys() - wanted_items(world)
    shunned.update(enemy.tile for enemy in world.enemies_in_sight())
    for avoid in (shunned, ()) if shunned else [()]:
        search = search_known(world, avoid)
        if goal := next(filter(is_goal, search), None):
            return search.route(goal)
    return []


def search_known(world: World, avoid: Iterable[int] = ()) -> PathSearch:
    """From the hero, through doors that would open, and never over the exit."""
    known = world.level.known
    passable = known.translate(OPEN)
    for door in openable_doors(world):
        passable[door] = True
    return PathSearch(world.hero.tile, passable, OFFSETS, {*avoid, known.find(EXIT)})


def known_doors(world: World) -> dict[int, str]:
    level = world.level
    return {tile: colour for tile, colour in level.doors.items() if level.known[tile] == LOCKED}


def openable_doors(world: World) -> list[int]:
    return [tile for tile, colour in known_doors(world).items() if colour in world.hero.keys]


def wanted_items(world: World) -> list[int]:
    fits = world.hero.backpack.has_room
    return [t for t, item in world.level.known_items().items() if not item.dropped and fits(item)]


def dropped_items(world: World) -> list[int]:
    """What the hero dropped, and would pick up again by stepping on it."""
    fits = world.hero.backpack.has_room
    return [t for t, item in world.level.known_items().items() if item.dropped and fits(item)]


def ways_on(known: bytearray, tile: int) -> list[int]:
    """The known tiles next to one that are open, or would be if unlocked."""
    return [tile + o for o in OFFSETS if OPEN[known[tile + o]] or known[tile + o] == LOCKED]


def borders_unknown(known: bytearray, tile: int) -> bool:
    """Rock looks like the unknown. But no floor touches rock, and no passage is a dead end."""
    cell = known[tile]
    if cell in (CORRIDOR, DOORWAY):
        return len(ways_on(known, tile)) < 2
    return cell != EXIT and fog.touches_unknown(known, tile, GRID)
