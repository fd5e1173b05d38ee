"""The map: its size, what can be walked on, and rooms."""

from typing import Annotated

from msgspec import Meta, Struct

from undercroft.engine.grid import Grid
from undercroft.games.dungeon.terrain import DOORWAY, LOCKED, ROCK, SIDE_WALL, WALL

GRID = Grid(80, 26)
OFFSETS = GRID.offsets
DIAGONALS = (-GRID.width - 1, -GRID.width + 1, GRID.width - 1, GRID.width + 1)

Tile = Annotated[int, Meta(ge=0, lt=GRID.size)]

# For `bytes.translate`: 1 where feet and sight can pass. Items lie on open ground, so they pass.
OPEN = bytes(cell not in (ROCK, WALL, SIDE_WALL, LOCKED) for cell in range(256))


class Room(Struct, frozen=True, gc=False):
    """A rectangle, walls included."""

    x: int
    y: int
    width: int
    height: int

    def tiles(self, inset: int = 0) -> list[int]:
        left, width = self.x + inset, self.width - 2 * inset
        tiles: list[int] = []
        for y in range(self.y + inset, self.y + self.height - inset):
            start = GRID.tile(left, y)
            tiles += range(start, start + width)
        return tiles

    def floor(self) -> list[int]:
        return self.tiles(inset=1)

    def holds(self, tile: int) -> bool:
        """Whether a tile is inside the walls."""
        x, y = GRID.points[tile]
        return self.x < x < self.x + self.width - 1 and self.y < y < self.y + self.height - 1


def beside_doorway(terrain: bytearray, tile: int) -> bool:
    return any(terrain[tile + offset] in (DOORWAY, LOCKED) for offset in OFFSETS + DIAGONALS)
