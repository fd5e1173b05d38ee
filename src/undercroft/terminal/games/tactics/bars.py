"""The row above a room: which it is, how the others went, and the turns that are left."""

from undercroft.engine.frame import Frame, figure
from undercroft.engine.text import counted
from undercroft.games.tactics.rooms.room import MOST_TURNS
from undercroft.terminal.ui.canvas import Canvas, Span, clamped, clipped

POINT_INKS = {3: "cheer", 2: "flash", 1: "costly", 0: "delver"}
_SHOWN = 3  # a shared recording may claim any number of rooms


def paint_top(canvas: Canvas, frame: Frame) -> None:
    if title := frame.status.get("title"):
        canvas.put(1, 0, clipped(str(title), 24), "accent")
    else:
        canvas.spans(1, 0, [("Tactics ", "accent"), *room_spans(frame)])
    turns = clamped(figure(frame, "turns"), 0, MOST_TURNS)
    left = clamped(figure(frame, "turns_left"), 0, turns)
    full, spent = ("o ", "- ") if canvas.theme.ascii else ("● ", "○ ")
    goal = [(f"Clear it in {turns}  ", "strong"), (spent * (turns - left), "faint")]
    canvas.spans(28, 0, [*goal, (full * left, "gold")])
    if (tries := figure(frame, "tries")) > 1:
        canvas.right(0, f"try {tries} ", "soft")


def points_in(frame: Frame) -> list[int]:
    found = frame.status.get("points")
    return list(found.values())[:_SHOWN] if isinstance(found, dict) else []


def room_spans(frame: Frame) -> list[Span]:
    """A square for each room, with its points once it is finished."""
    points, spans = points_in(frame), []
    for room in range(min(figure(frame, "rooms"), _SHOWN)):
        if room < len(points):
            square = f" {points[room]} ", POINT_INKS.get(points[room], "")
        else:
            square = ("[@]", "strong") if room == len(points) else ("[ ]", "faint")
        spans += [(" ", ""), square]
    return spans


def points_in_words(points: int) -> str:
    return counted(points, "point") if points else "revealed"
