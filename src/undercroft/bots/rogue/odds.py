"""What a fight is likely to cost, worked out from a frame and the published tables."""

import re

from undercroft.engine.frame import Frame, Other, figure
from undercroft.games.rogue.combat import damage, hit_chance
from undercroft.games.rogue.enemies import spawn
from undercroft.games.rogue.rules import DAMAGE_SPREAD


def number_in(text: object) -> int:
    """The number in words such as "heals 10" or "sword (+4)"; 0 if there is none."""
    found = re.search(r"\d+", str(text))
    return int(found[0]) if found else 0


def worst_blow(frame: Frame, other: Other) -> int:
    if "resting" in other.tags:
        return 0
    strength = spawn(other.kind, 0, figure(frame, "depth")).strength
    return damage(strength, percent=100 + DAMAGE_SPREAD)


def harm_a_turn(frame: Frame, other: Other) -> float:
    enemy = spawn(other.kind, 0, figure(frame, "depth"))
    if other.kind == "ogre":
        return damage(enemy.strength) / 2
    return damage(enemy.strength) * hit_chance(enemy.dexterity, figure(frame, "dexterity")) / 100


def turns_to_kill(frame: Frame, other: Other) -> float:
    enemy = spawn(other.kind, 0, figure(frame, "depth"))
    blow = damage(figure(frame, "strength"), number_in(frame.status["weapon"]))
    hits = -(-(other.hp or enemy.hp) // blow)
    return hits * 100 / hit_chance(figure(frame, "dexterity"), enemy.dexterity)


def cost(frame: Frame, others: list[Other]) -> float:
    """The HP that killing these in turn is likely to take."""
    turns = harm = 0.0
    for other in others:
        turns += turns_to_kill(frame, other)
        harm += turns * harm_a_turn(frame, other)
    return harm
