"""A step outside a fight: through a door, into a pack's room, or down the stairs."""

from undercroft.engine.events import YOU, Affected, Moved
from undercroft.games.delve.roaming import descent, fights, loot
from undercroft.games.delve.state.world import World
from undercroft.games.dungeon.terrain import DOORWAY, EXIT, LOCKED
from undercroft.games.fight.terrain import OPEN, POINTS, TERRAIN_NAMES


def why_not_step(world: World, tile: int) -> str | None:
    level = world.level
    if colour := level.doors.get(tile):
        return None if colour in world.keys else f"That door needs the {colour} key."
    cell = level.terrain[tile]
    return None if OPEN[cell] else f"The {TERRAIN_NAMES[cell]} is in the way."


def step(world: World, tile: int) -> None:
    hero, level = world.hero, world.level
    if level.terrain[tile] == LOCKED:
        world.keys.remove(colour := level.doors.pop(tile))
        level.terrain[tile] = DOORWAY
        world.events.append(Affected("door", POINTS[tile], "unlocked"))
        world.say(f"You unlock the {colour} door.")
    world.events.append(Moved(YOU, POINTS[hero.tile], POINTS[tile]))
    hero.tile = tile
    level.see_from(tile)
    if (room := level.room_at(tile)) and room.pack:
        fights.begin(world, room)
    elif level.terrain[tile] == EXIT:
        descent.take_exit(world)
    else:
        loot.gather(world)
