"""Where an enemy may step, and the stepping itself."""

from collections.abc import Iterator

from undercroft.engine.events import Moved
from undercroft.games.dungeon.terrain import EXIT, FLOOR
from undercroft.games.rogue.numbers import OGRE_STRIDE
from undercroft.games.rogue.state.enemies import Enemy
from undercroft.games.rogue.state.terrain import GRID
from undercroft.games.rogue.state.world import World

_CORNERS = [(across, down) for down in (-GRID.width, GRID.width) for across in (-1, 1)]


def is_free(world: World, tile: int) -> bool:
    level = world.level
    return level.walkable[tile] == 1 and tile not in level.enemy_at and tile != world.hero.tile


def in_room(world: World, tile: int) -> bool:
    return world.level.terrain[tile] in (FLOOR, EXIT)


def diagonals(world: World, tile: int) -> list[int]:
    """The free diagonal steps from a tile. None cuts a corner."""
    walkable = world.level.walkable
    return [
        across + down
        for across, down in _CORNERS
        if walkable[tile + across]
        and walkable[tile + down]
        and is_free(world, tile + across + down)
    ]


def stride(world: World, enemy: Enemy) -> Iterator[None]:
    """Yield once for each step of a turn: an ogre gets more for as long as it keeps to a room."""
    swift = enemy.kind == "ogre" and in_room(world, enemy.tile)
    for _ in range(OGRE_STRIDE if swift else 1):
        yield
        if not in_room(world, enemy.tile):
            return


def step(world: World, enemy: Enemy, offset: int) -> None:
    enemy.heading = offset
    relocate(world, enemy, enemy.tile + offset)


def relocate(world: World, enemy: Enemy, end: int) -> None:
    start, lit = enemy.tile, world.sight().tiles
    world.level.move(enemy, end)
    if start in lit and end in lit and not enemy.invisible:
        world.events.append(Moved(enemy.kind, GRID.points[start], GRID.points[end]))
