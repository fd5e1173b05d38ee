"""Locked doors, and keys that can always be reached."""

from undercroft.engine.dice import Dice
from undercroft.engine.paths import distances
from undercroft.games.dungeon.terrain import FLOOR, LOCKED
from undercroft.games.rogue import numbers
from undercroft.games.rogue.making.rooms import Layout
from undercroft.games.rogue.state.terrain import OFFSETS, OPEN


def lock_doors(layout: Layout, depth: int, dice: Dice) -> dict[int, str]:
    """Turn some of the gates into locked doors, and give each one's colour."""
    gates, colours = layout.gates.copy(), list(numbers.COLOURS)
    dice.shuffle(gates)
    dice.shuffle(colours)
    most = min(len(colours), 2 + depth // numbers.DEPTHS_PER_DOOR_MORE)
    doors = dict(zip(gates[: dice.between(1, most)], colours, strict=False))
    for door in doors:
        layout.terrain[door] = LOCKED
    return doors


def hide_keys(layout: Layout, doors: dict[int, str], dice: Dice) -> dict[int, str]:
    """Search as a player would, never over the exit, and lay each key before passing its door.

    The search is its own proof. A key lies only on floor already reached, and since a key opens
    just one door and is never lost, no other order of play can reach less.
    """
    unsearched = layout.terrain.translate(OPEN)
    unsearched[layout.exit] = False
    keys: dict[int, str] = {}
    floor: list[int] = []
    met: list[int] = []
    entrance = layout.start
    while len(keys) < len(doors):
        reached = distances(entrance, unsearched, OFFSETS)
        for tile in reached:
            unsearched[tile] = False
        floor += [t for t in reached if layout.terrain[t] == FLOOR and t != layout.start]
        met += [
            door
            for door in doors
            if door != entrance and any(door + offset in reached for offset in OFFSETS)
        ]
        entrance = met.pop(dice.below(len(met)))
        keys[floor.pop(dice.below(len(floor)))] = doors[entrance]
    return keys
