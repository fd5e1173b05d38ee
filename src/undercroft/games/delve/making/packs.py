"""Which enemies sleep together."""

from undercroft.engine.dice import Dice
from undercroft.games.delve.content.acts import FLOORS, LONERS, Difficulty, act_at, act_number
from undercroft.games.delve.content.enemies import ENEMIES

_SMALLEST, _LARGEST = 2, 6
_FIRST_MEETING = 3  # the most in the pack that brings a new enemy
_QUARTERS = 4
_LIKELIER_BY_ACT = 4


def pack(dice: Dice, depth: int, difficulty: Difficulty, *, more: int = 0) -> list[str]:
    """A mix of the enemies met so far."""
    size = min(FLOORS[depth - 1].pack + more, _LARGEST) + _extra(dice, difficulty)
    return _filled(dice, [], depth, min(size, _LARGEST))


def first_meeting(dice: Dice, depth: int, difficulty: Difficulty, kind: str) -> list[str]:
    """A small pack, with one new enemy among known ones."""
    size = FLOORS[depth - 1].pack - 1 + _extra(dice, difficulty)
    return _filled(dice, [kind], depth - 1, min(size, _FIRST_MEETING))


def boss_pack(dice: Dice, depth: int, difficulty: Difficulty) -> list[str]:
    act = act_at(depth)
    return [act.boss, *act.escort[: max(0, act.escorts + _extra(dice, difficulty))]]


def _extra(dice: Dice, difficulty: Difficulty) -> int:
    return (difficulty.enemies + dice.below(_QUARTERS)) // _QUARTERS


def _filled(dice: Dice, kinds: list[str], depth: int, size: int) -> list[str]:
    """Recent enemies are the likeliest. One in each pack is quick, to give the others time."""
    met = {
        kind: _LIKELIER_BY_ACT ** act_number(first)
        for first, floor in enumerate(FLOORS[:depth], 1)
        for kind in floor.new
    }
    while len(kinds) < max(size, _SMALLEST):
        options = [kind for kind in met if kinds.count(kind) < (1 if kind in LONERS else 2)]
        if not any(map(chases, kinds)):
            options = list(filter(chases, options))
        kinds.append(dice.weighted({kind: met[kind] for kind in options} or met))
    # Whatever pulls you acts first, so that the rest may find you in reach.
    return sorted(kinds, key=lambda kind: ENEMIES[kind].attacks[0].effect != "pull")


def chases(kind: str) -> bool:
    breed = ENEMIES[kind]
    return breed.attacks[0].shape == "beside" and not (breed.heals or breed.disguised)
