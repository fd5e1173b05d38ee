"""A board, and the numbers that every game of Coin Race shares."""

from typing import Self

from msgspec import Struct

from undercroft.games.coins.tiles import GRID, POINT_OF, TILE_AT, Tile, Tiles, each

COINS = 5
WALLS = 3
COINS_TO_WIN = COINS // 2 + 1
# No race gets this far: the monster reaches each coin in fewer steps than there are tiles.
MAX_STEPS = COINS * GRID.size

PLAYER_START = TILE_AT[0, 0]
MONSTER_START = TILE_AT[GRID.width - 1, GRID.height - 1]
STARTS = PLAYER_START | MONSTER_START

MONSTER = "monster"
COIN = "coin"
LEGEND = {"P": "you", "M": "the monster", "$": "a coin", "#": "a wall", ".": "floor"}


class Board(Struct, frozen=True):
    """`floor` is every tile without a wall, so it includes the coins and the starts."""

    floor: Tiles
    coins: Tiles

    @classmethod
    def from_rows(cls, rows: list[str]) -> Self:
        cells = list(zip(POINT_OF, "".join(rows), strict=True))
        return cls(
            floor=sum(tile for tile, cell in cells if cell != "#"),
            coins=sum(tile for tile, cell in cells if cell == "$"),
        )

    @property
    def vacant(self) -> Tiles:
        """The floor that holds no coin and is no start."""
        return self.floor & ~(self.coins | STARTS)

    def with_walls(self, walls: Tiles) -> "Board":
        return Board(self.floor & ~walls, self.coins)

    def rows(self, player: Tile = PLAYER_START, monster: Tile = MONSTER_START) -> list[str]:
        cells = {tile: "." if tile & self.floor else "#" for tile in POINT_OF}
        cells |= dict.fromkeys(each(self.coins), "$")
        cells |= {monster: "M", player: "P"}
        return GRID.rows("".join(cells.values()))
