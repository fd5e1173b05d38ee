"""The simple bot: for the nearest meal, keeping off the marked tiles, and with no items."""

from undercroft.bots.crawler.position import Position
from undercroft.engine.frame import Frame
from undercroft.games.crawler.arena import GRID


class Simple:
    def __call__(self, frame: Frame) -> str:
        if frame.offers:
            return "skip"
        position = Position.seen_in(frame)
        exits, marked = position.arena.exits[position.you], frame.marks["danger"]
        return min(position.ways_to_a_meal(), key=lambda way: GRID.points[exits[way]] in marked)
