"""What your boons add up to."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from undercroft.games.fight.rules import Boon, Moment, Rules

_MOMENTS = get_args(Moment)


class Powers:
    """With no boons, every power is 0. `when` holds each moment's reactions, in the rows' order."""

    fewer_blows = shove_tiles = shove_all_round = collision_damage = friendly_fire = 0
    against_resting = against_unhurt = against_cornered = finishing = 0
    armour = guard = sure_footed = max_hp = food_healing = gold_percent = 0
    strength = cleave = whirl = frailty = against_heavy = mine_damage = 0

    def __init__(self, rules: Rules, boons: tuple[str, ...] = ()) -> None:
        self.boons = tuple(dict.fromkeys(boons))
        self.when: dict[Moment, tuple[Callable[[Any, Any], None], ...]]
        self.when = dict.fromkeys(_MOMENTS, ())
        for name, boon in rules.boons.items():
            if name not in self.boons:
                continue
            gains = [(boon.power, boon.amount)] if boon.power else []
            for power, amount in [*gains, *filter(None, [boon.price])]:
                setattr(self, power, getattr(self, power) + amount)
            if boon.when:
                self.when[boon.when] += (partial(_react, boon, name),)


def _react(boon: Boon, name: str, fight: Any, subject: Any) -> None:
    assert boon.effect
    boon.effect(fight, subject, boon.amount, name)
