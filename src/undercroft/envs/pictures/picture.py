"""A picture of a frame: a status line, and below it a board of tiles with what stands on them."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from undercroft.engine.frame import Frame
from undercroft.engine.grid import Point
from undercroft.envs.arrays import Array

PAPER, INK, MUTED = "#ffffff", "#1f2430", "#667085"
FLOOR, WALL, MARKED = "#eef0f4", "#59627a", "#f6a9a0"
BLUE, RED, GREEN, AMBER, PURPLE = "#1560bd", "#b3261e", "#12805c", "#f2b632", "#7345b5"

HEADER, MARGIN = 48, 16
_SMOOTHING = 4  # Pillow's shapes have hard edges, so they are drawn large and then shrunk


class Picture:
    """Both sides should be multiples of 16, or a video codec would rescale them."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", (width, height), PAPER)
        self.pen = ImageDraw.Draw(self._image)

    def pixels(self) -> Array:
        return np.array(self._image)

    def text(self, at: Point, words: str, size: int, colour: str = INK, anchor: str = "lm") -> None:
        self.pen.text(at, words, colour, _font(size), anchor)

    def stamp(self, image: Image.Image, centre: Point) -> None:
        corner = centre[0] - image.width // 2, centre[1] - image.height // 2
        self._image.paste(image, corner, image)

    def status(self, frame: Frame, *figures: str) -> None:
        self.text((MARGIN, HEADER // 2), "     ".join(figures), 18)
        colour = {"won": GREEN, "lost": RED, None: MUTED}[frame.outcome]
        words = frame.outcome.title() if frame.outcome else f"Turn {frame.turn}"
        self.text((self._image.width - MARGIN, HEADER // 2), words, 18, colour, "rm")


class Board:
    """Tiles of `size` pixels, of which the tile `first` has its top left at `corner`."""

    def __init__(
        self, picture: Picture, size: int, corner: Point = (MARGIN, HEADER), first: Point = (0, 0)
    ) -> None:
        self.picture, self.size = picture, size
        self._origin = corner[0] - first[0] * size, corner[1] - first[1] * size

    def point(self, at: Point, across: float = 0.5, down: float = 0.5) -> Point:
        """The pixel so far into a tile."""
        (x, y), (left, top) = at, self._origin
        return round(left + (x + across) * self.size), round(top + (y + down) * self.size)

    def fill(self, at: Point, colour: str, inset: int = 0) -> None:
        (left, top), side = self.point(at, 0, 0), self.size - 2 - inset
        self.picture.pen.rectangle((left + inset, top + inset, left + side, top + side), colour)

    def sign(self, at: Point, words: str, colour: str) -> None:
        self.picture.text(self.point(at), words, self.size * 3 // 4, colour, "mm")

    def item(self, at: Point, words: str, colour: str = AMBER) -> None:
        side = max(self.size * 3 // 5, 14)
        self.picture.stamp(token(words, colour, side, rounding=4), self.point(at))

    def creature(self, at: Point, letter: str, colour: str, hp: int | None = None) -> None:
        side = max(self.size * 3 // 4, 18)
        self.picture.stamp(token(letter, colour, side), self.point(at))
        if hp is not None:
            self.badge(at, str(hp), INK, 0.8, 0.8)

    def badge(self, at: Point, words: str, colour: str, across: float, down: float) -> None:
        side = max(self.size * 2 // 5, 16)
        self.picture.stamp(token(words, colour, side, rounding=4), self.point(at, across, down))

    def path(self, tiles: Iterable[Point], colour: str, width: int) -> None:
        self.picture.pen.line([self.point(at) for at in tiles], colour, width, "curve")

    def facing(self, at: Point, step: Point, colour: str) -> None:
        """An arrowhead at the side of a tile."""
        dx, dy = step
        corners = ((0.54, 0.0), (0.36, 0.16), (0.36, -0.16))
        points = [self.point(at, 0.5 + a * dx + b * dy, 0.5 + a * dy + b * dx) for a, b in corners]
        self.picture.pen.polygon(points, colour)


def cells(frame: Frame) -> dict[Point, str]:
    """The map, with the ground in place of each creature."""
    found = {(x, y): cell for y, row in enumerate(frame.map) for x, cell in enumerate(row)}
    return (
        found | {(each.x, each.y): each.ground for each in frame.others} | {frame.you: frame.ground}
    )


@cache
def token(words: str, colour: str, side: int, rounding: int = 2) -> Image.Image:
    """A few letters on a disc, or with a larger `rounding` on a square."""
    large = side * _SMOOTHING
    image = Image.new("RGBA", (large, large), f"{colour}00")
    pen, ink = ImageDraw.Draw(image), INK if colour == AMBER else PAPER
    pen.rounded_rectangle((0, 0, large - 1, large - 1), large // rounding, colour)
    font = _font(round(large * (0.7 if len(words) < 3 else 0.5)))
    _, top, _, bottom = font.getbbox(words, anchor="ms")
    middle = large / 2, (large - top - bottom) / 2
    pen.text(middle, words, ink, font, "ms", stroke_width=large // 56, stroke_fill=ink)
    return image.reduce(_SMOOTHING)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont)
    return font
