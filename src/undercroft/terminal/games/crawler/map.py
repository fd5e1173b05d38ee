"""Dungeon Crawler's arena. A monster shows its letter, its HP, and whether it can be eaten."""

from undercroft.engine.frame import figure
from undercroft.games.crawler.numbers import POTION_HP
from undercroft.games.crawler.view import POTION
from undercroft.terminal.play.view import ViewState, link_tiles
from undercroft.terminal.ui.canvas import Canvas, Span

_MARKS = {"prey": "+", "duel": "=", "deadly": "!"}
# On the map a potion is a `!`, which here is the mark of what is deadly.
_RESTING, _DANGER, POTION_SIGN = "z", "×", "%"
_NEXT = {"resting": _RESTING, "up": "↑", "down": "↓", "left": "←", "right": "→"}
# By the tag or the mark of the frame that each explains.
LEGEND: dict[str, tuple[Span, str]] = {
    **{verdict: ((mark, verdict), verdict) for verdict, mark in _MARKS.items()},
    "resting": ((_RESTING, "strong"), "rests"),
    "danger": ((_DANGER, "danger"), "danger tile"),
}


def paint_arena(canvas: Canvas, state: ViewState, size: tuple[int, int]) -> None:
    frame, (wide, high) = state.frame, size
    canvas.box(ink="stone")
    floor = canvas.part(1, 1, canvas.width - 2, canvas.height - 2)
    danger = frame.marks.get("danger", ())

    def token(x: int, y: int, top: str, bottom: str, ink: str, *, tempts: bool = False) -> None:
        """What tempts the player onto a danger tile has a cross before its HP."""
        rows = [*[("", ink)] * (high - 2), (top, ink), (bottom, ink)]
        if tempts and (x, y) in danger:
            rows[-1] = f"{_DANGER}{bottom}".ljust(wide), "alarm"
        for row, (text, its_ink) in enumerate(rows):
            floor.put((x - 1) * wide, (y - 1) * high + row, text[:wide].center(wide), its_ink)
        if (x, y) in state.hinted:
            sign, its_ink = ("*", "cheer") if (x, y) == state.hinted[-1] else ("×", "alarm")
            for row in range(high):
                for column in (0, wide - 1):
                    floor.put((x - 1) * wide + column, (y - 1) * high + row, sign, its_ink)

    for y, row in enumerate(frame.map[1:-1], 1):
        for x, cell in enumerate(row[1:-1], 1):
            if cell == "#":
                for line in range(high):
                    floor.put((x - 1) * wide, (y - 1) * high + line, "█" * wide, "stone")
            elif cell == POTION:
                token(x, y, f"{POTION_SIGN} ", f"+{POTION_HP}", "magic", tempts=True)
            elif (x, y) in danger:
                token(x, y, _DANGER * 2, "", "danger")
            else:
                token(x, y, "· ", "", "faint")
    token(*frame.you, "@ ", f"{figure(frame, 'hp'):<2}", "hero")
    for other in frame.others:
        verdict = next((tag for tag in other.tags if tag in _MARKS), "deadly")
        does = next((mark for tag, mark in _NEXT.items() if tag in other.tags), " ")
        top = f" {other.kind[:1].upper()}{_MARKS[verdict]}{does}"
        token(other.x, other.y, top, f"{other.hp!s:<2}", verdict, tempts=verdict == "prey")
    link_tiles(floor, state, lambda x, y: (x // wide + 1, y // high + 1))
