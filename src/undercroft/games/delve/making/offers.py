"""What you choose from between levels: boons, and the stairs to take."""

from undercroft.engine.dice import Dice
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.fight.state.powers import Powers

_LEAST_MAX_HP = 4  # no boon is offered whose price would leave less


def boons(
    rules: Ruleset, seed: str, depth: int, owned: tuple[str, ...], *, rare: bool
) -> list[str]:
    """Of common ones, the first is of a family that you have begun, or at first your hero's own."""
    left_out = (*owned, *laid_out(rules, seed))
    kinds = [kind for kind in _shuffled(rules, seed, depth) if kind not in left_out]
    kinds = [kind for kind in kinds if (kind in rules.rare_boons) == rare]
    kinds = [kind for kind in kinds if _can_pay(rules, (*owned, kind))]
    begun = {rules.families.get(kind) for kind in owned} or {rules.hero}
    kin = [kind for kind in kinds if rules.families.get(kind, "") in begun]
    return [*dict.fromkeys([*kin[:1], *kinds])][: rules.boons_offered]


def laid_out(rules: Ruleset, seed: str) -> list[str]:
    """The boons of a run's vaults and shops. They are never offered, so never owned already."""
    kinds = [k for k in _shuffled(rules, seed, 0) if k not in rules.rare_boons]
    return [k for k in kinds if rules.families.get(k) != rules.hero][: 2 * len(rules.acts)]


def stairs(rules: Ruleset, seed: str, depth: int) -> list[str]:
    """The pair that leads down to a level, or none if there is no choice."""
    pairs = rules.floors[depth - 1].stairs
    return list(Dice.seeded(seed, "stairs", depth).choice(pairs)) if pairs else []


def _can_pay(rules: Ruleset, boons: tuple[str, ...]) -> bool:
    change = Powers(rules, boons).max_hp
    return change >= 0 or rules.first_hp + change >= _LEAST_MAX_HP


def _shuffled(rules: Ruleset, seed: str, depth: int) -> list[str]:
    kinds = list(rules.boons)
    Dice.seeded(seed, "boons", depth).shuffle(kinds)
    return kinds
