"""The simple bot: a list of habits, with no tactics."""

from undercroft.bots.rogue.backpack import is_useful, pocket, upgrade_weapon, use_last
from undercroft.bots.rogue.enemies import adjacent, attack, attack_nearest
from undercroft.bots.rogue.exploring import Explorer
from undercroft.engine.frame import Frame, figure


class Simple:
    def __init__(self) -> None:
        self._explore = Explorer(wants=is_useful)

    def __call__(self, frame: Frame) -> str:
        if 2 * figure(frame, "hp") < figure(frame, "max_hp") and (
            eat := use_last(pocket(frame, "food"))
        ):
            return eat
        if neighbours := adjacent(frame):
            return attack(frame, neighbours[0])
        return (
            upgrade_weapon(frame)
            or use_last(pocket(frame, "scroll"))
            or use_last(pocket(frame, "elixir"))
            or attack_nearest(frame)
            or self._explore(frame)
        )
