"""A moment in plain characters: the part of the map that matters, and a line of moves."""

from itertools import groupby

from undercroft.engine.frame import Frame
from undercroft.engine.grid import Point
from undercroft.reviews.findings import Lines, Move

_WIDTH, _HEIGHT = 17, 11


def window(frame: Frame) -> tuple[range, range]:
    """The columns and rows of the room that is fought in, or else of the map around you."""
    for room in frame.rooms:
        if room.fighting:
            return (
                range(room.x - 1, room.x + room.width + 1),
                range(room.y - 1, room.y + room.height + 1),
            )
    x, y = frame.you
    return _around(x, _WIDTH, len(frame.map[0])), _around(y, _HEIGHT, len(frame.map))


def first_moves(lines: Lines) -> dict[Point, str]:
    """The tiles of the "played" and the "better" move, if there is a better one."""
    if not (lines.played and lines.better):
        return {}
    return {lines.played[0].tile: "played", lines.better[0].tile: "better"}


def in_words(moves: list[Move]) -> str:
    repeats = [(words, len(list(same))) for words, same in groupby(move.words for move in moves)]
    return "; ".join(words + {1: "", 2: " twice"}.get(n, f" {n} times") for words, n in repeats)


def _around(middle: int, size: int, limit: int) -> range:
    first = max(0, min(middle - size // 2, limit - size))
    return range(first, min(first + size, limit))
