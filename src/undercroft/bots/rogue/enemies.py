"""The enemies in a frame: who is near, how hard they hit, and how to attack them."""

from undercroft.engine.frame import Frame, Other, figure
from undercroft.engine.grid import DIRECTIONS, manhattan
from undercroft.games.rogue.numbers import DAMAGE_SPREAD
from undercroft.games.rogue.state.enemies import spawn
from undercroft.games.rogue.turns.attacks import damage


def gap(frame: Frame, enemy: Other) -> int:
    return manhattan(frame.you, (enemy.x, enemy.y))


def adjacent(frame: Frame) -> list[Other]:
    """The weakest first."""
    return sorted((e for e in frame.others if gap(frame, e) == 1), key=lambda e: e.hp or 0)


def worst_blow(frame: Frame, enemy: Other) -> int:
    """The most that it could deal on its next turn, by the published tables."""
    if "resting" in enemy.tags:
        return 0
    strength = spawn(enemy.kind, 0, figure(frame, "depth")).strength
    return damage(strength, percent=100 + DAMAGE_SPREAD)


def attack_nearest(frame: Frame) -> str | None:
    """From a corridor there may be no known way to an enemy in sight, so it is left for later."""
    nearest = min(frame.others, key=lambda enemy: gap(frame, enemy), default=None)
    if nearest and (frame.ground not in "#'" or gap(frame, nearest) == 1):
        return attack(frame, nearest)
    return None


def attack(frame: Frame, enemy: Other) -> str:
    """Strike an adjacent enemy, or walk toward one in the same room."""
    offset = enemy.x - frame.you[0], enemy.y - frame.you[1]
    strikes = (name for name, step in DIRECTIONS.items() if step == offset)
    return next(strikes, f"travel {enemy.x} {enemy.y}")
