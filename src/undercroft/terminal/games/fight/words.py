"""A frame's fields in four characters: what a move costs, and what an enemy is about to do."""

from undercroft.engine.frame import Frame, Other, figure
from undercroft.engine.grid import Point
from undercroft.games.fight.seeing.words import dies_first
from undercroft.terminal.ui.canvas import Span

_ARROWS = ("↖↑↗", "← →", "↙↓↘")


def intent_of(other: Other) -> str:
    return "dies" if dies_first(other) else other.intent or ""


def cost(frame: Frame, hp: int, *, counts_hp: bool) -> Span:
    """Of a move that leaves you with so many HP."""
    change = hp - figure(frame, "hp")
    if change < 0 and not counts_hp:
        return "hurt", "costly"
    if not hp:
        return "DIE ", "alarm"
    return (f"{change:+}" if change else "ok").center(4), "costly" if change < 0 else "safe"


def arrow(start: Point, end: Point) -> str:
    across, down = ((b > a) - (b < a) for a, b in zip(start, end, strict=True))
    return _ARROWS[down + 1][across + 1].strip()
