"""One wide tile of a room: its ground, and up to three lines on that."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from undercroft.terminal.ui.canvas import Canvas, Span, clipped
from undercroft.terminal.ui.theme import Theme

# The ink of each kind of ground that has one.
GROUND_INKS = {"_": "pit", "^": "spikes", "~": "water", ",": "oil", '"': "fire", "$": "mine"}
_TEXTURED = GROUND_INKS.keys() - {"_"}


class Tile(NamedTuple):
    """`head` is who or what is there, and `foot` its one mark. Only a tall tile has a name."""

    ground: str
    act: str
    shade: int
    tint: str = ""
    head: tuple[Span, ...] = ()
    foot: tuple[Span, ...] = ()
    name: str = ""


@lru_cache(maxsize=1024)
def drawn(tile: Tile, width: int, height: int, theme: Theme) -> Canvas:
    """No lettering reaches the last column, so that it never touches the next tile's."""
    canvas = Canvas(width, height, theme)
    ground = f"{tile.act}-wall" if tile.ground == "&" else GROUND_INKS.get(tile.ground, "faint")
    tint = "" if tile.ground == "_" and tile.tint.startswith("marked") else tile.tint
    paper = f"{tile.act}-{tile.shade} {ground} {tint}"
    middle = (height - 1) // 2
    name = ((clipped(tile.name, width - 1), "soft"),) if tile.name and middle else ()
    lines = [
        {middle - 1: name, middle: tile.head, middle + 1: tile.foot}.get(y) for y in range(height)
    ]
    for y, spans in enumerate(lines):
        texture = _texture(tile, y, width, height, theme) if not spans else ""
        canvas.put(0, y, texture.ljust(width), paper)
        if spans:
            x = max(0, width - sum(cell_len(text) for text, _ in spans)) // 2
            canvas.spans(x, y, [(text, f"{paper} lettering {ink}") for text, ink in spans])
    if all(lines) and width > 6 and tile.ground in _TEXTURED and not theme.has_background:
        canvas.put(width - 1, height - 1, tile.ground, paper)  # nothing else tells the ground
    return canvas


@lru_cache(maxsize=64)
def strip(text: str, ink: str, theme: Theme) -> Canvas:
    canvas = Canvas(len(text), 1, theme)
    canvas.put(0, 0, text, ink)
    return canvas


def _texture(tile: Tile, y: int, width: int, height: int, theme: Theme) -> str:
    if tile.ground == "&":
        return f" {('█' if y else '▄') * (width - 2)} "
    if tile.ground == "_":
        inside = ("pit" if y == (height - 1) // 2 else "").center(width - 2)
        if theme.has_background:
            return f" {inside} "
        return f"\\{'_' * (width - 2)}/" if y == height - 1 else f"|{inside}|"
    if tile.ground == "$" and not (tile.head and tile.foot):
        return {0: "◂●▸", 1: "mine"}.get(y - (height - 1) // 2, "").center(width)
    if tile.ground in _TEXTURED:
        return "".join(" " if (x + y) % 2 else tile.ground for x in range(width))
    if theme.has_background or tile.foot:
        return ""
    return ("·" if y == (height - 1) // 2 else "").center(width)
