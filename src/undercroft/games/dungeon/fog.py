"""The known map is the terrain where it has been seen, and rock elsewhere.

A save holds the terrain as rows, and a bit for each tile that has been seen.
"""

from undercroft.engine.grid import Grid
from undercroft.games.dungeon.terrain import ROCK

_SEEN_BITS = bytes(ord("0" if cell == ROCK else "1") for cell in range(256))


def unknown_map(grid: Grid) -> bytearray:
    return bytearray([ROCK]) * grid.size


def touches_unknown(known: bytearray, tile: int, grid: Grid) -> bool:
    return any(known[tile + offset] == ROCK for offset in grid.offsets)


def saved_rows(terrain: bytearray, grid: Grid) -> list[str]:
    """Rows drop the rock at their ends."""
    return [row.rstrip() for row in grid.rows(terrain)]


def loaded_rows(rows: list[str], grid: Grid) -> bytearray:
    return bytearray("".join(row.ljust(grid.width) for row in rows), "ascii")


def saved_seen(known: bytearray) -> str:
    """The bits, in hexadecimal."""
    return f"{int(known.translate(_SEEN_BITS), 2):x}"


def loaded_seen(seen: str, grid: Grid) -> list[int]:
    bits = f"{int(seen, 16):0{grid.size}b}"[-grid.size :]
    return [tile for tile, bit in enumerate(bits) if bit == "1"]
