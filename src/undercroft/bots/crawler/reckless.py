"""The reckless bot: straight for the nearest meal, blind to danger, and with no items."""

from undercroft.bots.crawler.position import Position
from undercroft.engine.frame import Frame


class Reckless:
    def __call__(self, frame: Frame) -> str:
        if frame.offers:
            return "skip"
        position = Position.seen_in(frame)
        arena = position.arena
        goals = position.meals() or [monster.position for monster in position.monsters]
        goal = min(goals, key=arena.bearings(position.you).steps.__getitem__)
        exits = arena.exits[position.you]
        return min(exits, key=lambda way: arena.bearings(goal).steps[exits[way]])
