"""What is drawn over the board to save counting: the monster's route, and the coins' numbers."""

from undercroft.engine.grid import DIRECTIONS, Point
from undercroft.terminal.play.view import ViewState
from undercroft.terminal.ui.canvas import Span

OVERLAY_INKS = {
    "trail": ("bold 160", "bold 160", "not dim red", "not dim bold"),
    "later-trail": ("241", "241", "not dim", "not dim"),
    "you-first": ("bold 231 on 26", "bold 231 on 26", "bold bright_white on blue", "bold reverse"),
    "you-late": ("18 on 153", "18 on 153", "blue", ""),
    "rival-first": ("bold 231 on 160", "bold 231 on 160", "bold bright_white on red", "bold"),
    "rival-late": ("88 on 224", "88 on 224", "red", ""),
}
_ARROWS = dict(zip(DIRECTIONS.values(), "↑↓←→", strict=True))


def trail(state: ViewState, monster: Point) -> dict[Point, Span]:
    """The first way that the monster leaves each tile, boldest as far as its next coin."""
    route = state.frame.marks.get("route", ()) if state.route is None else state.route
    coins = {(thing.x, thing.y) for thing in state.frame.things}
    arrows: dict[Point, Span] = {}
    ink = "trail"
    for (x, y), (to_x, to_y) in zip((monster, *route), route, strict=False):
        if (x, y) in coins:
            ink = "later-trail"
        arrows.setdefault((x, y), (_ARROWS.get((to_x - x, to_y - y), "•"), ink))
    return arrows


def numbers(you: object, rival: object, *, you_first: bool) -> list[Span]:
    """As 7/12, with the winner's number lit."""
    yours, its = ("you-first", "rival-late") if you_first else ("you-late", "rival-first")
    return [(str(you), yours), ("/", its if you_first else yours), (str(rival), its)]
