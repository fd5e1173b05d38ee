"""What the marks on a room's tiles mean, for the help."""

from undercroft.terminal.ui.canvas import Span

FIGHT_LEGEND: list[tuple[Span, str]] = [
    (("2a♥4", "enemy-2"), "acts second, and has 4 HP"),
    (("2 -3 ", "marked-0 damage"), "marked by the second, for 3"),
    ((" (2) ", "reach"), "in reach of a strike of 2"),
    (("BLOW", "bad"), "its blow lands after your move"),
    (("hit2", "bad"), "it strikes if you stay"),
    (("wind", "gold"), "it will wind up a blow"),
    (("rest1", "good"), "it sits out 1 more turn"),
    (("3K↓6", "strong"), "the side that its shield covers"),
    (("← ok", "safe"), "that step costs nothing"),
]
