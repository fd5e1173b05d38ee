"""Places in words, for a player who does not see the map."""

from collections.abc import Iterable
from itertools import groupby

from undercroft.engine.frame import Frame
from undercroft.engine.grid import Point


def bearing(frame: Frame, x: int, y: int) -> str:
    across, down = x - frame.you[0], y - frame.you[1]
    ways = [
        f"{abs(across)} {'right' if across > 0 else 'left'}" if across else "",
        f"{abs(down)} {'down' if down > 0 else 'up'}" if down else "",
    ]
    return ", ".join(filter(None, ways)) or "here"


def whereabouts(frame: Frame, x: int, y: int) -> str:
    """A bearing, and the position that commands take."""
    return f"{bearing(frame, x, y)}, at {x} {y}"


def tiles_with(frame: Frame, cell: str) -> list[Point]:
    return [(x, y) for y, row in enumerate(frame.map) for x, c in enumerate(row) if c == cell]


def by_row(tiles: Iterable[Point]) -> str:
    """Tiles in reading order, as `row 0: 1, 3; row 2: 5`."""
    rows = groupby(tiles, key=lambda tile: tile[1])
    return "; ".join(f"row {y}: {', '.join(str(x) for x, _ in row)}" for y, row in rows) or "none"
