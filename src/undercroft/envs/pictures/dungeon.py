"""What the pictures of Delve and Rogue share: terrain, and the things that lie on it."""

from undercroft.engine.frame import Frame
from undercroft.engine.grid import Point
from undercroft.envs.pictures import picture as inks
from undercroft.envs.pictures.picture import Board

TERRAIN = {
    "-": inks.WALL,
    "|": inks.WALL,
    "#": "#d5cdbd",
    "'": "#d5cdbd",
    "&": inks.WALL,
    "=": "#8a5a2b",
    "_": "#11131a",
    "^": "#d3d7e0",
    "~": "#a9d3f5",
    ",": "#cfc98f",
    '"': "#fb923c",
}
_KEYS = {"red": inks.RED, "blue": inks.BLUE, "green": inks.GREEN, "yellow": inks.AMBER}
_THINGS = {"*": ("$", inks.AMBER), "%": ("%", inks.GREEN)}


def draw_ground(board: Board, ground: dict[Point, str], floor: str = inks.FLOOR) -> None:
    for at, cell in ground.items():
        if cell != " ":
            board.fill(at, TERRAIN.get(cell, floor))
        if cell == "^":
            board.sign(at, "^^", inks.MUTED)


def draw_things(board: Board, frame: Frame, ground: dict[Point, str]) -> None:
    for thing in frame.things:
        at = thing.x, thing.y
        if (cell := ground.get(at, ".")) != "." and cell not in TERRAIN:
            sign, colour = _THINGS.get(cell, (cell, inks.PURPLE))
            board.item(at, sign, _KEYS.get(thing.colour or "", colour))
