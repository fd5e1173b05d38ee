"""The simple bot: as eager as the reckless one, but only among the moves with the best forecast."""

from undercroft.bots.delve.reckless import Reckless, by_eagerness
from undercroft.engine.frame import Frame


class Simple(Reckless):
    def fight(self, frame: Frame) -> str:
        shoves = [move for move in frame.legal if move.startswith("shove")]
        keenest, *others = by_eagerness(frame)
        return max([keenest, *shoves, *others], key=frame.forecast.__getitem__)
