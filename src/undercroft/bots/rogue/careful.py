"""The careful bot: the simple one's habits, with better timing."""

from undercroft.bots.rogue.backpack import is_useful, pocket, upgrade_weapon, use_last
from undercroft.bots.rogue.enemies import adjacent, attack, attack_nearest, gap, worst_blow
from undercroft.bots.rogue.exploring import Explorer
from undercroft.engine.frame import Frame, figure

# A share of max HP. Healing no sooner keeps the difficulty modifier low.
_HEAL_BELOW = 0.4
_STEPS_TO_DRINK_AT = 3
_MOST_WAITS = 10  # between blows, since a hunter may be unable to reach us


class Careful:
    def __init__(self) -> None:
        self._explore = Explorer(wants=is_useful)
        self._waits = 0

    def __call__(self, frame: Frame) -> str:
        hp, neighbours = figure(frame, "hp"), adjacent(frame)
        if neighbours:
            self._waits = 0
            may_die = hp <= sum(worst_blow(frame, enemy) for enemy in neighbours)
            return (_heal(frame) if may_die else None) or attack(frame, neighbours[0])
        return (
            upgrade_weapon(frame)
            or use_last(pocket(frame, "scroll"))
            or (_heal(frame) if hp < _HEAL_BELOW * figure(frame, "max_hp") else None)
            or self._await_hunters(frame)
            or attack_nearest(frame)
            or self._explore(frame)
        )

    def _await_hunters(self, frame: Frame) -> str | None:
        """Whoever waits gets the first blow, and the time to drink an elixir."""
        gaps = [gap(frame, enemy) for enemy in frame.others if "hunting" in enemy.tags]
        if not gaps or self._waits == _MOST_WAITS:
            return None
        self._waits += 1
        if min(gaps) > _STEPS_TO_DRINK_AT or frame.status["effects"]:
            return "wait"
        return use_last([s for s in pocket(frame, "elixir") if s.stat != "max_hp"]) or "wait"


def _heal(frame: Frame) -> str | None:
    """What an elixir of health heals stays when it ends."""
    elixirs = [slot for slot in pocket(frame, "elixir") if slot.stat == "max_hp"]
    return use_last(elixirs + pocket(frame, "food"))
