"""A level by whichever dealer the rules name."""

from undercroft.engine.dealer import repeatable
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.state.level import Level


@repeatable
def deal(rules: Ruleset, seed: str, depth: int, stairs: str) -> tuple[Level, int]:
    """A level, and the tile on which you start it. `stairs` are those that you took, if any."""
    dealt: tuple[Level, int] = rules.dealer(rules, seed, depth, stairs)
    return dealt
