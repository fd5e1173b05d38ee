"""Where the enemies go if you stay."""

from undercroft.engine.frame import Frame
from undercroft.engine.grid import Point
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.seeing.view import rebuilt
from undercroft.games.fight.terrain import POINTS
from undercroft.games.fight.turns import turn

_UNKILLABLE = 1000  # HP, since a fatal blow would hide the steps of those who come after


def steps_if_you_stay(rules: Rules, frame: Frame) -> dict[int | None, Point]:
    """By each enemy's id, the tile where it ends, or dies."""
    fight = rebuilt(rules, frame)
    pack, fight.hero.hp = fight.enemies, _UNKILLABLE
    turn.play(fight, "wait")
    return {enemy.id: POINTS[enemy.tile] for enemy in pack}
