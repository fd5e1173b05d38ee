"""A player who heads for the nearest fight or prize, and never opens the backpack."""

from undercroft.bots.rogue.scouting import Scout, engage, gap, in_room
from undercroft.engine.frame import Frame


class Reckless:
    def __init__(self) -> None:
        self._scout = Scout(wants=lambda frame, thing: True)

    def __call__(self, frame: Frame) -> str:
        nearest = min(frame.others, key=lambda other: gap(frame, other), default=None)
        if nearest and (in_room(frame) or gap(frame, nearest) == 1):
            return engage(frame, nearest)
        return self._scout(frame)
