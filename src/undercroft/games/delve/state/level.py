"""The present level, and the map of it that you know. Saves fix the field names."""

from typing import Literal

from msgspec import Struct

from undercroft.engine.bounds import Count, Name
from undercroft.engine.events import Coordinate
from undercroft.games.dungeon import fog
from undercroft.games.dungeon.terrain import CORRIDOR, DOORWAY, FLOOR, LOCKED
from undercroft.games.fight.items import FOOD
from undercroft.games.fight.seeing.guide import THING_GLYPHS
from undercroft.games.fight.terrain import GRID, OFFSETS, OIL, POINTS, WATER, Tile, gap

Group = Literal["gold", "key", "weapon", "item", "boon"]
_GLYPHS = {"gold": "*", "key": "k", **THING_GLYPHS}
LOOT_GLYPHS = {glyph: name for name, glyph in _GLYPHS.items()}


class Loot(Struct, frozen=True, omit_defaults=True):
    """Something on the floor. A key's `kind` is its colour. With a `price`, it is a ware."""

    group: Group
    kind: Name
    amount: Count = 0
    price: Count = 0

    @property
    def glyph(self) -> str:
        return _GLYPHS[FOOD if self.kind == FOOD else self.group]


class Room(Struct):
    """The rectangle of a floor, and the kind of each enemy that sleeps on it, in acting order."""

    x: Coordinate
    y: Coordinate
    width: Coordinate
    height: Coordinate
    kind: Literal["room", "shop", "vault", "boss"] = "room"
    pack: list[tuple[Tile, str]] = []

    def tiles(self, margin: int = 0) -> list[int]:
        """In reading order. A margin of 1 takes in the walls."""
        xs = range(self.x - margin, self.x + self.width + margin)
        ys = range(self.y - margin, self.y + self.height + margin)
        return [y * GRID.width + x for y in ys for x in xs]

    def holds(self, tile: int, margin: int = 0) -> bool:
        x, y = POINTS[tile]
        return (
            -margin <= x - self.x < self.width + margin
            and -margin <= y - self.y < self.height + margin
        )


class Level:
    """`doors` gives the colour of each locked door."""

    def __init__(
        self, terrain: bytearray, rooms: list[Room], doors: dict[int, str], loot: dict[int, Loot]
    ) -> None:
        self.terrain = terrain
        self.rooms = rooms
        self.doors = doors
        self.loot = loot
        self.known = fog.unknown_map(GRID)

    def room_at(self, tile: int, margin: int = 0) -> Room | None:
        return next((room for room in self.rooms if room.holds(tile, margin)), None)

    def doorways(self, room: Room) -> list[int]:
        return [tile for tile in room.tiles(1) if self.terrain[tile] in (DOORWAY, LOCKED)]

    def floor_of(self, room: Room) -> list[str]:
        rows = GRID.rows(self.terrain)[room.y : room.y + room.height]
        return [row[room.x : room.x + room.width] for row in rows]

    def middle_of(self, room: Room) -> int:
        """The tile nearest to its centre that is safe to stand on."""
        centre = GRID.tile(room.x + room.width // 2, room.y + room.height // 2)
        safe = [tile for tile in room.tiles() if self.terrain[tile] in (FLOOR, WATER, OIL)]
        return min(safe, key=lambda tile: gap(tile, centre))

    def seen_rooms(self) -> list[Room]:
        corners = ((room, GRID.tile(room.x, room.y)) for room in self.rooms)
        return [room for room, tile in corners if self.known[tile] == self.terrain[tile]]

    def see_from(self, eye: int) -> None:
        """A room is seen whole from its doorways, and a corridor from end to end."""
        room = self.room_at(eye, 1)
        tiles = room.tiles(1) if room else []
        for offset in OFFSETS if self.terrain[eye] == DOORWAY else ():
            tile = eye + offset
            while self.terrain[tile] == CORRIDOR:
                tiles += [tile, tile + offset]
                tile += offset
        self.reveal(tiles)

    def reveal(self, tiles: list[int]) -> None:
        for tile in tiles:
            self.known[tile] = self.terrain[tile]
