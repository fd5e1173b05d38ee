"""The present level as it stands, and the map of it that the player knows."""

from collections.abc import Iterable, Iterator

from undercroft.engine.paths import PathSearch
from undercroft.games.dungeon import fog
from undercroft.games.dungeon.terrain import CORRIDOR, DOORWAY, FLOOR, LOCKED, ROCK
from undercroft.games.rogue.state.enemies import Enemy
from undercroft.games.rogue.state.items import ITEM_GLYPHS, Item
from undercroft.games.rogue.state.sight import Sight, cast_rays
from undercroft.games.rogue.state.terrain import GRID, OFFSETS, OPEN, Room

_LOCK_CELLS = (LOCKED, ord(ITEM_GLYPHS["key"]))


class Level:
    """Change it through its methods, which keep the maps and lookups in step.

    A hidden mimic's disguise is an ordinary entry of `items`, and the mimic itself waits in
    `mimics`, apart from `enemies`. So nothing that shows or seeks items can tell the difference.
    """

    def __init__(
        self,
        terrain: bytearray,
        rooms: list[Room],
        doors: dict[int, str],
        items: dict[int, Item],
        enemies: list[Enemy],
        mimics: list[Enemy],
    ) -> None:
        self.terrain = terrain
        self.rooms = rooms
        self.doors = doors
        self.items = items
        self.enemies = enemies
        self.mimics = {mimic.tile: mimic for mimic in mimics}
        self.enemy_at = {enemy.tile: enemy for enemy in enemies}
        self.known = fog.unknown_map(GRID)
        # Where enemies may walk: they go around a hidden mimic.
        self.walkable = terrain.translate(OPEN)
        for tile in self.mimics:
            self.walkable[tile] = False
        self._cells = terrain.copy()
        for tile, item in items.items():
            self._cells[tile] = ord(ITEM_GLYPHS[item.kind])
        keys = {tile: item.sort for tile, item in items.items() if item.kind == "key"}
        self._colours = doors | keys
        self._sights: dict[int, Sight] = {}
        self._spare = 0

    def see_from(self, eye: int) -> Sight:
        """What is in view from a tile, which is known from now on."""
        sight = self._sights.get(eye)
        if sight is None:
            if room := self.room_at(eye):
                sight = Sight(room.tiles())
                self._sights.update(dict.fromkeys(room.floor(), sight))
            else:
                sight = self._sights[eye] = cast_rays(eye, self.terrain)
            self.reveal(sight.tiles)
        return sight

    def reveal(self, tiles: Iterable[int]) -> None:
        known, cells = self.known, self._cells
        for tile in tiles:
            known[tile] = cells[tile]

    def room_at(self, tile: int) -> Room | None:
        if self.terrain[tile] != CORRIDOR:
            for room in self.rooms:
                if room.holds(tile):
                    return room
        return None

    def known_items(self) -> dict[int, Item]:
        return {tile: item for tile, item in self.items.items() if self.known[tile] != ROCK}

    def known_locks(self) -> list[tuple[int, int, str]]:
        """The tile, map character and colour of each locked door and key on the known map."""
        known, locks = self.known, []
        for tile, colour in self._colours.items():
            if known[tile] in _LOCK_CELLS:
                locks.append((tile, known[tile], colour))
        return locks

    def unlock(self, tile: int) -> None:
        del self.doors[tile]
        self.terrain[tile] = DOORWAY
        self.walkable[tile] = True
        self._draw(tile, DOORWAY)
        self._sights.clear()

    def put(self, tile: int, item: Item) -> None:
        self.items[tile] = item
        self._draw(tile, ord(ITEM_GLYPHS[item.kind]))

    def take(self, tile: int) -> Item:
        self._draw(tile, self.terrain[tile])
        return self.items.pop(tile)

    def free_floor(self, start: int) -> Iterator[list[int]]:
        """Floor that holds nothing and nobody, in groups of equal distance, the nearest first."""
        search = PathSearch(start, self.terrain.translate(OPEN), OFFSETS)
        while ring := search.widen():
            if free := [tile for tile in ring if self._is_bare(tile)]:
                yield free

    def has_free_floor(self, start: int) -> bool:
        """The tile found last time nearly always still serves, since no door ever shuts."""
        if self._spare == start or not self._is_bare(self._spare):
            self._spare = next(self.free_floor(start), [0])[0]
        return self._spare != 0

    def unmask(self, tile: int) -> Item:
        """Turn a hidden mimic into an enemy, and give what it posed as."""
        mimic = self.enemy_at[tile] = self.mimics.pop(tile)
        self.enemies.append(mimic)
        self.walkable[tile] = True
        return self.take(tile)

    def move(self, enemy: Enemy, tile: int) -> None:
        self.enemy_at[tile] = self.enemy_at.pop(enemy.tile)
        enemy.tile = tile

    def remove(self, enemy: Enemy) -> None:
        self.enemies.remove(self.enemy_at.pop(enemy.tile))

    def _is_bare(self, tile: int) -> bool:
        return self._cells[tile] == FLOOR and tile not in self.enemy_at

    def _draw(self, tile: int, cell: int) -> None:
        self._cells[tile] = cell
        if self.known[tile] != ROCK:
            self.known[tile] = cell
