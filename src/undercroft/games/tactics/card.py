"""A run in emoji, for the result card: a square a room, which spoils nothing."""

from undercroft.engine.frame import Frame, figure

_SQUARES = {3: "🟩", 2: "🟨", 1: "🟧", 0: "⬛"}
_UNFINISHED = "⬜"
_SHOWN = 12  # a shared recording may claim any number of rooms


def card(last: Frame) -> str:
    points = found if isinstance(found := last.status.get("points"), dict) else {}
    rooms = range(1, min(figure(last, "rooms"), _SHOWN) + 1)
    return "".join(_SQUARES.get(points.get(str(room), -1), _UNFINISHED) for room in rooms)
