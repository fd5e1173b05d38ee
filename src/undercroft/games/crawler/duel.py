"""The duel between equals."""

from undercroft.engine.dice import Dice
from undercroft.games.crawler.numbers import DIE_SIDES


def duel(dice: Dice, loaded: bool) -> tuple[tuple[int, int], ...]:
    """Pairs of rolls, yours first, until one is no tie. A loaded die shows its best face."""
    rolls = []
    while True:
        yours = DIE_SIDES if loaded else dice.between(1, DIE_SIDES)
        theirs = dice.between(1, DIE_SIDES)
        rolls.append((yours, theirs))
        if yours != theirs:
            return tuple(rolls)
