"""Geometry. Players speak of points; rules use tiles, which are indexes into a flat map."""

from collections.abc import Iterator

Point = tuple[int, int]

DIRECTIONS: dict[str, Point] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Grid:
    """The shape of a map, with tables for going between tiles and points."""

    __slots__ = ("height", "offsets", "points", "size", "steps", "ways", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.size = width * height
        self.points: list[Point] = [(x, y) for y in range(height) for x in range(width)]
        self.steps = {name: dy * width + dx for name, (dx, dy) in DIRECTIONS.items()}
        self.ways = {offset: name for name, offset in self.steps.items()}
        self.offsets = tuple(self.steps.values())

    def tile(self, x: int, y: int) -> int:
        return y * self.width + x

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def rows(self, cells: bytes | bytearray | str) -> list[str]:
        """Cut a flat map of ASCII characters into its rows."""
        text = cells if isinstance(cells, str) else cells.decode("ascii")
        return [text[start : start + self.width] for start in range(0, self.size, self.width)]


def ahead(at: Point, direction: str, steps: int = 1) -> Point:
    """The point so many steps away. Any word that is no direction stays put."""
    dx, dy = DIRECTIONS.get(direction, (0, 0))
    return at[0] + dx * steps, at[1] + dy * steps


def manhattan(a: Point, b: Point) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def bresenham(start: Point, end: Point) -> Iterator[Point]:
    """The points of a straight line, without its start and with its end."""
    (x, y), (end_x, end_y) = start, end
    dx, dy = abs(end_x - x), -abs(end_y - y)
    step_x, step_y = (1 if x < end_x else -1), (1 if y < end_y else -1)
    error = dx + dy
    while (x, y) != end:
        doubled = 2 * error
        if doubled >= dy:
            error += dy
            x += step_x
        if doubled <= dx:
            error += dx
            y += step_y
        yield x, y
