"""The shapes of enemies' attacks. Each gives the tiles covered, or none if you are out of reach."""

from collections.abc import Callable

from undercroft.games.fight.enemies import Attack
from undercroft.games.fight.state.arena import Arena
from undercroft.games.fight.terrain import (
    ALL_ROUND,
    OFFSETS,
    POINTS,
    clockwise,
    gap,
    heading,
)

Shape = Callable[[Arena, int, int, int], list[int]]


def covered(arena: Arena, attack: Attack, source: int, you: int) -> tuple[int, ...]:
    """The tiles that an attack from `source` would cover, when aimed at the tile `you`."""
    key = attack, source, you
    tiles = arena.shapes.get(key)
    if tiles is None:
        shape = SHAPES[attack.shape][0](arena, source, you, attack.reach)
        if shape:
            shape = shape if attack.quick else arena.with_pools(shape)
            shape = [tile for tile in shape if tile in arena.air and tile != source]
        tiles = arena.shapes[key] = tuple(shape)
    return tiles


def _line(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    (x, y), (to_x, to_y) = POINTS[source], POINTS[you]
    if x != to_x and y != to_y:
        return []
    tiles = arena.ray(source, heading(source, you), reach)
    return tiles if you in tiles else []


def _diagonal(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    (x, y), (to_x, to_y) = POINTS[source], POINTS[you]
    if not 0 < (steps := abs(to_x - x)) == abs(to_y - y):
        return []
    tiles = arena.ray(source, (you - source) // steps, reach)
    return tiles if you in tiles else []


def _run(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    tiles = _line(arena, source, you, reach)
    end = next((n for n, tile in enumerate(tiles) if tile in arena.pits), reach)
    return tiles[: end + 1] if you in tiles[:end] else []


def _point(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    return [you] if gap(source, you) == reach and _line(arena, source, you, reach) else []


def _slam(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    back = heading(source, you)
    side = clockwise(back)
    return [you, you + back, you + side, you + back + side] if you - source in ALL_ROUND else []


def _burst(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    return [source + step for step in ALL_ROUND] if you - source in OFFSETS else []


def _halo(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    return [tile for tile in arena.cells if 1 < gap(source, tile) <= reach]


def _lob(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    side = clockwise(heading(source, you))
    tiles = [you, you + side, you - side, you + heading(source, you)]
    return tiles if gap(source, you) <= reach else []


def _spot(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    return [you] if gap(source, you) <= reach else []


def _cross(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    tiles = [tile for step in OFFSETS for tile in arena.ray(source, step, reach)]
    return tiles if you in tiles else []


def _cone(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    ahead = heading(source, you)
    side = clockwise(ahead)
    tiles = [source + far * ahead + n * side for far in range(1, reach + 1) for n in (0, -1, 1)]
    return tiles if you in tiles else []


def _flood(arena: Arena, source: int, you: int, reach: int) -> list[int]:
    return [you, *sorted(arena.water - {you})]


def _pattern(across: int, down: int) -> Shape:
    """Every other column, row or tile of the room, yours among them."""

    def stripe(tile: int) -> int:
        return (across * POINTS[tile][0] + down * POINTS[tile][1]) % 2

    return lambda arena, _, you, __: [t for t in arena.cells if stripe(t) == stripe(you)]


# Each with its words for the player.
SHAPES: dict[str, tuple[Shape, str]] = {
    "beside": (_spot, "beside it"),
    "chain": (_line, "up to {reach} tiles off in a straight line"),
    "point": (_point, "exactly {reach} tiles off in a straight line"),
    "line": (_line, "a straight line of up to {reach} tiles"),
    "diagonal": (_diagonal, "a diagonal line of up to {reach} tiles"),
    "run": (_run, "a straight run of up to {reach} tiles"),
    "slam": (_slam, "your tile and three around it, from next to you"),
    "burst": (_burst, "the tiles all round it, from beside you"),
    "halo": (_halo, "every tile 2 to {reach} steps from it"),
    "lob": (_lob, "your tile and those behind and beside you, over pillars{within}"),
    "spot": (_spot, "your tile{within}"),
    "cross": (_cross, "its whole row and column, from in line with you"),
    "cone": (_cone, "three lanes of {reach} tiles before it"),
    "flood": (_flood, "your tile and all the water"),
    "rows": (_pattern(0, 1), "every other row"),
    "columns": (_pattern(1, 0), "every other column"),
    "checker": (_pattern(1, 1), "every other tile"),
}
