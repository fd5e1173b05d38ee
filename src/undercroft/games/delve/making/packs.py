"""Which enemies sleep together."""

from collections.abc import Sequence

from undercroft.engine.dice import Dice
from undercroft.games.delve.ruleset import Ruleset, Throne
from undercroft.games.fight.enemies import Breed

_SMALLEST, _LARGEST = 2, 6
_FIRST_MEETING = 3  # the most in the pack that brings a new enemy
_QUARTERS = 4
_LIKELIER_BY_ACT = 4


def pack(rules: Ruleset, dice: Dice, depth: int, *, more: int = 0) -> list[str]:
    """A mix of the enemies met so far."""
    size = min(rules.floors[depth - 1].pack + more, _LARGEST) + _extra(rules, dice)
    return _filled(rules, dice, [], depth, min(size, _LARGEST))


def first_meeting(rules: Ruleset, dice: Dice, depth: int, kind: str) -> list[str]:
    """A small pack, with one new enemy among known ones."""
    size = rules.floors[depth - 1].pack - 1 + _extra(rules, dice)
    return _filled(rules, dice, [kind], depth - 1, min(size, _FIRST_MEETING))


def pack_with(
    rules: Ruleset, dice: Dice, depth: int, kinds: Sequence[str], more: int = 0
) -> list[str]:
    """A whole pack that has those kinds in it."""
    size = rules.floors[depth - 1].pack + more + _extra(rules, dice)
    return _filled(rules, dice, list(kinds), depth, min(size, rules.most_enemies))


def boss_pack(rules: Ruleset, dice: Dice, throne: Throne) -> list[str]:
    escorts = min(throne.escorts + _extra(rules, dice), rules.most_enemies - 1)
    return [throne.boss, *throne.escort[: max(0, escorts)]]


def _extra(rules: Ruleset, dice: Dice) -> int:
    return rules.more_enemies + (rules.difficulty.enemies + dice.below(_QUARTERS)) // _QUARTERS


def _filled(rules: Ruleset, dice: Dice, kinds: list[str], depth: int, size: int) -> list[str]:
    """Recent enemies are the likeliest. One in each pack is quick, to give the others time."""
    met = {
        kind: _LIKELIER_BY_ACT ** rules.act_number(first)
        for first, floor in enumerate(rules.floors[:depth], 1)
        for kind in floor.new
    }
    while len(kinds) < max(size, _SMALLEST):
        options = [kind for kind in met if kinds.count(kind) < (1 if kind in rules.loners else 2)]
        if not any(chases(rules.enemies[kind]) for kind in kinds):
            options = [kind for kind in options if chases(rules.enemies[kind])]
        kinds.append(dice.weighted({kind: met[kind] for kind in options} or met))
    # Whatever pulls you acts first, so that the rest may find you in reach.
    return sorted(kinds, key=lambda kind: rules.enemies[kind].attacks[0].effect != "pull")


def chases(breed: Breed) -> bool:
    return breed.attacks[0].shape == "beside" and not (breed.heals or breed.disguised)
