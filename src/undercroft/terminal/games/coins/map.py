"""Coin Race's board: painted squares where there are colours, and a dotted grid elsewhere."""

from typing import NamedTuple

from undercroft.engine.grid import Point
from undercroft.terminal.games.coins.overlays import OVERLAY_INKS, numbers, trail
from undercroft.terminal.play.view import ViewState, link_tiles
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.theme import Theme

WIDE, HIGH = 4, 2
RULER = 2

# The board looks the same under both themes.
BOARD_INKS = OVERLAY_INKS | {
    "tile": ("240 on 253", "240 on 254", "dim", "dim"),
    "other-tile": ("240 on 251", "240 on 252", "dim", "dim"),
    "rock": ("246 on 238", "246 on 238", "reverse", "reverse"),
    "runner": ("bold 17 on 75", "bold 17 on 75", "bold bright_white on blue", "bold"),
    "rival": ("bold 52 on 203", "bold 52 on 203", "bold bright_white on red", "bold"),
    "brick": ("bold 223 on 94", "bold 223 on 94", "bold magenta reverse", "bold reverse"),
    "coin": ("bold 16 on 178", "bold 16 on 178", "bold yellow", "bold"),
    "lit-tile": ("bold 22 on 157", "bold 22 on 157", "not dim green reverse", "not dim bold"),
    "barred-tile": ("bold 88 on 217", "bold 88 on 217", "not dim red reverse", "not dim reverse"),
    "hinted-tile": ("bold 17 on 117", "bold 17 on 117", "not dim bold cyan", "not dim bold"),
}

# A painted square is one column wider than a ruled one, and a wall needs no letters there.
_WIDER = {"[=]": "[==]", ">=<": ">==<", "[ ]": "[  ]", "###": ""}


class Piece(NamedTuple):
    emoji: str
    letters: str
    ink: str


YOU = Piece("👤", "P", "runner")
MONSTER = Piece("👹", "M", "rival")
BOTH = Piece("👤👹", "P M", "runner")
COIN = Piece("🪙", "$", "coin")
WALL = Piece("", "###", "rock")
YOUR_WALL = Piece("", "[=]", "brick")


def paint_board(canvas: Canvas, state: ViewState) -> None:
    frame = state.frame
    for x in range(len(frame.map[0])):
        chosen = state.cursor and state.cursor[0] == x
        canvas.put(RULER + x * WIDE + 2, 0, str(x), "accent" if chosen else "soft")
    for y in range(len(frame.map)):
        chosen = state.cursor and state.cursor[1] == y
        canvas.put(0, 2 + y * HIGH, str(y), "accent" if chosen else "soft")
    area = canvas.part(RULER, 1)
    paint_squares(area, state)
    link_tiles(area, state, lambda x, y: (x // WIDE, y // HIGH))


def paint_squares(canvas: Canvas, state: ViewState) -> None:
    squares = _squares(state, canvas.theme)
    filled = canvas.theme.has_background and not canvas.theme.ascii
    (_paint_filled if filled else _paint_ruled)(canvas, squares)
    for coin in state.frame.arrivals:
        spans = numbers(coin.you, coin.rival, you_first=coin.you <= coin.rival)
        too_wide = sum(len(text) for text, _ in spans) > WIDE
        canvas.spans(coin.x * WIDE + 1 - too_wide, (coin.y + 1) * HIGH, spans)


def _paint_filled(canvas: Canvas, squares: list[list[tuple[str, str]]]) -> None:
    """Neighbouring rows share a line of half blocks, which centres each piece in its square."""
    above = ["page"] * len(squares[0])
    for y, row in enumerate([*squares, [("", "page")] * len(above)]):
        for x, (text, ink) in enumerate(row):
            ground = next(name for name in reversed(ink.split()) if name not in OVERLAY_INKS)
            canvas.put(x * WIDE + 1, y * HIGH, "▀" * WIDE, f"{ground} ^{above[x]}")
            if y < len(squares):
                canvas.put(x * WIDE + 1, y * HIGH + 1, " " * WIDE, ink)
                canvas.part(x * WIDE + 1, y * HIGH + 1, WIDE).centre(0, _WIDER.get(text, text), ink)
            above[x] = ground


def _paint_ruled(canvas: Canvas, squares: list[list[tuple[str, str]]]) -> None:
    for y in range(len(squares) + 1):
        canvas.put(0, y * HIGH, "   ".join("·" * (len(squares[0]) + 1)), "faint")
    for y, row in enumerate(squares):
        for x, (text, ink) in enumerate(row):
            canvas.put(x * WIDE + 1, y * HIGH + 1, text.center(WIDE - 1), ink)


def _squares(state: ViewState, theme: Theme) -> list[list[tuple[str, str]]]:
    """The text and the ink of each square."""
    frame = state.frame
    monsters = [(other.x, other.y) for other in frame.others]
    arrows = trail(state, monsters[0]) if monsters else {}
    refused = {(refusal.x, refusal.y) for refusal in frame.refusals}

    def square(tile: Point, cell: str) -> tuple[str, str]:
        piece = {"P": YOU, "M": MONSTER, "$": COIN, "#": WALL}.get(cell)
        if piece is YOU and tile in monsters:
            piece = BOTH
        elif piece is WALL and tile in frame.marks.get("yours", ()):
            piece = YOUR_WALL
        if piece:
            text, ink = (theme.emoji and piece.emoji) or piece.letters, piece.ink
        else:
            text, ink = arrows.get(tile, ("", "trail"))
            ink = f"{'other-tile' if sum(tile) % 2 else 'tile'} {ink}"
        if tile == state.cursor and state.looking:
            return f"[{'=' if piece is YOUR_WALL else cell if piece else ' '}]", "lit-tile"
        if tile == state.cursor and piece is YOUR_WALL:
            return ">=<", ink
        if tile == state.cursor and tile in refused:
            return (text if piece and cell != "#" else "×"), "barred-tile"
        if tile == state.cursor:
            return "[ ]", "lit-tile"
        if tile in state.hinted:
            advised = tile == state.hinted[-1]
            mark = ("*", "hinted-tile") if advised else ("×", "barred-tile")
            return text if piece else mark[0], mark[1]
        return text, ink

    return [[square((x, y), c) for x, c in enumerate(row)] for y, row in enumerate(frame.map)]
