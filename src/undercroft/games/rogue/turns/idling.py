"""What each kind of enemy does until it notices the hero. Vampires and mimics keep still."""

from collections.abc import Callable

from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.rogue import numbers
from undercroft.games.rogue.state.enemies import Enemy
from undercroft.games.rogue.state.terrain import OFFSETS
from undercroft.games.rogue.state.world import World
from undercroft.games.rogue.turns.enemy_steps import (
    diagonals,
    in_room,
    is_free,
    relocate,
    step,
    stride,
)


def _may_stray(world: World, enemy: Enemy, tile: int) -> bool:
    """An idle enemy keeps to its room, and off the exit."""
    on_floor = world.level.terrain[tile] == FLOOR
    return is_free(world, tile) and (on_floor or not in_room(world, enemy.tile))


def _wander(world: World, enemy: Enemy) -> None:
    if world.dice.chance(numbers.WANDER_CHANCE):
        offset = world.dice.choice(OFFSETS)
        if _may_stray(world, enemy, enemy.tile + offset):
            step(world, enemy, offset)


def _pace(world: World, enemy: Enemy) -> None:
    """Straight on until something is in the way, and then a pause to turn."""
    for _ in stride(world, enemy):
        if enemy.heading not in OFFSETS or not _may_stray(world, enemy, enemy.tile + enemy.heading):
            enemy.heading = world.dice.choice(OFFSETS)
            return
        step(world, enemy, enemy.heading)


def _slither(world: World, enemy: Enemy) -> None:
    offsets = diagonals(world, enemy.tile)
    if not offsets:
        _wander(world, enemy)
        return
    switched = [offset for offset in offsets if abs(offset) != abs(enemy.heading)]
    step(world, enemy, world.dice.choice(switched or offsets))


def _haunt(world: World, enemy: Enemy) -> None:
    if not world.dice.chance(numbers.TELEPORT_CHANCE):
        return
    room = world.level.room_at(enemy.tile)
    if room is None:
        _wander(world, enemy)
        return
    # It fades before it moves and shows after, so that no event tells where it hid.
    fades = world.dice.chance(numbers.INVISIBLE_CHANCE)
    enemy.invisible |= fades
    tile = world.dice.choice(room.floor())
    if _may_stray(world, enemy, tile):
        relocate(world, enemy, tile)
    enemy.invisible = fades


IDLING: dict[str, Callable[[World, Enemy], None]] = {
    "zombie": _wander,
    "ogre": _pace,
    "snake-mage": _slither,
    "ghost": _haunt,
}
