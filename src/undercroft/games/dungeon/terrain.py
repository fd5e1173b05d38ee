"""The characters that a dungeon's map is drawn in."""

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


def walled(floor: list[bytes]) -> list[bytes]:
    """The rows of a room's floor, with walls around them."""
    wall, side = bytes([WALL]) * (len(floor[0]) + 2), bytes([SIDE_WALL])
    return [wall, *(side + row + side for row in floor), wall]
