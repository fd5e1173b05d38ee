"""Rogue's backpack and keys as tables. They seldom change, so each is kept until it does."""

from undercroft.envs.arrays import NOWHERE, Array, table
from undercroft.games.dungeon.terrain import LOCKED
from undercroft.games.rogue.numbers import COLOURS, PACK_KINDS, PACK_SIZE
from undercroft.games.rogue.state.backpack import Backpack
from undercroft.games.rogue.state.items import Item
from undercroft.games.rogue.state.terrain import GRID

STATS = ("strength", "dexterity", "max_hp")
INVENTORY = (len(PACK_KINDS), PACK_SIZE, 2)
LOCKS = (len(COLOURS), 5)

_STAT_CODES = {stat: code for code, stat in enumerate(STATS, 1)}


class Inventory:
    """For each kind and slot: the item's power, and the stat that it raises."""

    def __init__(self) -> None:
        self._pockets: dict[str, list[Item]] = {}
        self._table = table([], *INVENTORY)

    def array(self, backpack: Backpack) -> Array:
        if backpack.pockets != self._pockets:
            for row, kind in enumerate(PACK_KINDS):
                items = backpack.pockets[kind]
                if items != self._pockets.get(kind):
                    self._pockets[kind] = items.copy()
                    slots = [(item.power, _STAT_CODES.get(item.sort, 0)) for item in items]
                    self._table[row] = table(slots, *INVENTORY[1:])
        return self._table.copy()


class Locks:
    """For each colour: whether you hold its key, and where you have seen the key and the door."""

    def __init__(self) -> None:
        self._source: object = None
        self._table = table([], *LOCKS)

    def array(self, seen: list[tuple[int, int, str]], held: list[str]) -> Array:
        if (seen, held) != self._source:
            self._source = seen, held.copy()
            keys = {colour: GRID.points[tile] for tile, cell, colour in seen if cell != LOCKED}
            doors = {colour: GRID.points[tile] for tile, cell, colour in seen if cell == LOCKED}
            self._table[:] = [
                (colour in held, *keys.get(colour, NOWHERE), *doors.get(colour, NOWHERE))
                for colour in COLOURS
            ]
        return self._table.copy()
