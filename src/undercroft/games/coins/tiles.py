"""Sets of tiles as the bits of an integer, so that one shift moves a whole set by a step."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from undercroft.engine.grid import Grid, Point

Tile = int  # exactly one bit
Tiles = int

GRID = Grid(10, 10)
# A spare bit ends each row, so that a step off one side does not come back on the other.
_ROW = GRID.width + 1
_COPY = _ROW * (GRID.height + 1)  # the bits of a board, and of a spare row

# Lower bits come first in reading order.
TILE_AT: dict[Point, Tile] = {(x, y): 1 << (y * _ROW + x) for x, y in GRID.points}
POINT_OF: dict[Tile, Point] = {tile: at for at, tile in TILE_AT.items()}
ALL_TILES: Tiles = sum(POINT_OF)


def tiles_at(points: Iterable[Point]) -> Tiles:
    return sum({TILE_AT[at] for at in points})


def points_of(tiles: Tiles) -> tuple[Point, ...]:
    return tuple(POINT_OF[tile] for tile in each(tiles))


def first(tiles: Tiles) -> Tile:
    """The tile with the lowest y, then the lowest x; 0 if there is none."""
    return tiles & -tiles


def each(tiles: Tiles) -> Iterator[Tile]:
    while tiles:
        tile = tiles & -tiles
        yield tile
        tiles ^= tile


def neighbours(tile: Tile) -> dict[str, Tile]:
    """The tile in each direction. One that is off the board is in no set of tiles."""
    return {"up": tile >> _ROW, "down": tile << _ROW, "left": tile >> 1, "right": tile << 1}


def direction(start: Tile, end: Tile) -> str:
    return next(name for name, tile in neighbours(start).items() if tile == end)


def in_runs(directions: Iterable[str]) -> str:
    """Steps as the player reads them: down 2, right 5."""
    return ", ".join(f"{name} {len(list(run))}" for name, run in groupby(directions))


def beside(tiles: Tiles) -> Tiles:
    """All that is one step from any of `tiles`. Mask it with the floor.

    The searches below spell it out, since a call would cost them as much as the shifts.
    """
    return tiles >> _ROW | tiles << _ROW | tiles >> 1 | tiles << 1


def narrows(floor: Tiles) -> Tiles:
    """The tiles whose neighbours are not all joined by the eight tiles around them.

    A wall on any other tile can be walked round.
    """
    up, down, left, right = floor << _ROW, floor >> _ROW, floor << 1, floor >> 1
    # Going clockwise, each stretch of joined neighbours has one end.
    a = up & ~(up >> 1 & right)
    b = right & ~(down >> 1 & down)
    c = down & ~(down << 1 & left)
    d = left & ~(up << 1 & up)
    return floor & (a & b | c & d | (a | b) & (c | d))


def reach(floor: Tiles, start: Tile) -> Tiles:
    """All the floor that can be walked to from `start`."""
    unseen = floor & ~start
    edge = start
    while edge := (edge >> _ROW | edge << _ROW | edge >> 1 | edge << 1) & unseen:
        unseen ^= edge
    return floor ^ unseen


def cutting(floor: Tiles, start: Tile, goals: Tiles) -> Tiles:
    """The other tiles on which one wall would part `start` from a goal that it can reach now."""
    # A copy of the floor for each suspect, one below another, so that one search does for all.
    suspects = each(narrows(floor) & ~(start | goals))
    copies = {number * _COPY: tile for number, tile in enumerate(suspects)}
    everywhere = sum([1 << shift for shift in copies])
    floors = floor * everywhere ^ sum([tile << shift for shift, tile in copies.items()])
    lost = goals * everywhere & ~reach(floors, start * everywhere)
    return sum([tile for shift, tile in copies.items() if lost >> shift & ALL_TILES]) if lost else 0


def way_to_nearest(floor: Tiles, start: Tile, goals: Tiles) -> tuple[Tile, ...]:
    """A shortest way from `start`, which it includes, to the nearest goal; () if there is none.

    Ties go as the monster breaks them: to the first goal in reading order, and at each step to
    the first of up, down, left and right.
    """
    rings = []
    edge, unseen = start, floor & ~start
    while not edge & goals:
        rings.append(edge)
        edge = (edge >> _ROW | edge << _ROW | edge >> 1 | edge << 1) & unseen
        if not edge:
            return ()
        unseen ^= edge

    closer = [edge := first(edge & goals)]
    for ring in rings[:0:-1]:
        closer.append(edge := (edge >> _ROW | edge << _ROW | edge >> 1 | edge << 1) & ring)

    way = [tile := start]
    for ring in reversed(closer):
        tile = tile >> _ROW & ring or tile << _ROW & ring or tile >> 1 & ring or tile << 1
        way.append(tile)
    return tuple(way)


def named(tile: Tile) -> str:
    """A position as the player reads it: (3, 4)."""
    return str(POINT_OF[tile])
