"""Where in a room things are laid."""

from undercroft.engine.dice import Dice
from undercroft.games.delve.state.level import Level, Room
from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.fight.terrain import gap

CLEAR_OF_DOORWAYS = 4  # and one step less for the enemy that opens the fight


def bare_spots(level: Level, room: Room, dice: Dice) -> list[int]:
    """A room's bare floor in a random order, except that what is near a doorway comes last."""
    doorways, taken = level.doorways(room), [*level.loot, *dict(room.pack)]
    tiles = [tile for tile in room.tiles() if level.terrain[tile] == FLOOR and tile not in taken]
    dice.shuffle(tiles)
    return sorted(tiles, key=lambda t: -min(CLEAR_OF_DOORWAYS, *(gap(t, d) for d in doorways)))


def shop_spots(room: Room) -> list[int]:
    return [room.tiles()[y * room.width + x] for y in (1, 3) for x in (1, 3, 5)]
