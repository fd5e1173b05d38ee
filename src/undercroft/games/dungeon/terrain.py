"""The characters that a dungeon's map is drawn in, and the walls of its rooms."""

from undercroft.engine.grid import Grid, Point

ROCK, WALL, SIDE_WALL, FLOOR, CORRIDOR, DOORWAY, LOCKED, EXIT = b" -|.#'+%"
HERO_GLYPH = "@"

TERRAIN_NAMES = {
    ROCK: "rock",
    WALL: "wall",
    SIDE_WALL: "wall",
    FLOOR: "floor",
    CORRIDOR: "corridor",
    DOORWAY: "doorway",
    LOCKED: "locked door",
    EXIT: "exit",
}


def dig_room(terrain: bytearray, grid: Grid, corner: Point, floor: list[bytes]) -> None:
    """Draw the rows of a floor with walls around them, whose top left is at `corner`."""
    wall, side = bytes([WALL]) * (len(floor[0]) + 2), bytes([SIDE_WALL])
    for y, cells in enumerate([wall, *(side + row + side for row in floor), wall], corner[1]):
        start = grid.tile(corner[0], y)
        terrain[start : start + len(cells)] = cells
