"""The reckless bot: straight for the nearest meal, blind to danger, and with no items."""

from undercroft.bots.crawler.position import Position
from undercroft.engine.frame import Frame


class Reckless:
    def __call__(self, frame: Frame) -> str:
        return "skip" if frame.offers else Position.seen_in(frame).ways_to_a_meal()[0]
