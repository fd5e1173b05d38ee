"""The reckless bot: it heads for the nearest fight or item, and never opens the backpack."""

from undercroft.bots.rogue.enemies import attack_nearest
from undercroft.bots.rogue.exploring import Explorer
from undercroft.engine.frame import Frame


class Reckless:
    def __init__(self) -> None:
        self._explore = Explorer(wants=lambda frame, thing: True)

    def __call__(self, frame: Frame) -> str:
        return attack_nearest(frame) or self._explore(frame)
