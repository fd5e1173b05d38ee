"""What a fight is likely to cost, worked out from a frame and the published tables."""

import re
from functools import cache
from typing import NamedTuple

from undercroft.engine.frame import Frame, Other, figure
from undercroft.games.rogue.combat import damage, hit_chance
from undercroft.games.rogue.enemies import Enemy, spawn
from undercroft.games.rogue.rules import DAMAGE_SPREAD


def number_in(text: object) -> int:
    """The number in words such as "heals 10" or "sword (+4)"; 0 if there is none."""
    found = re.search(r"\d+", str(text))
    return int(found[0]) if found else 0


@cache
def _specimen(kind: str, depth: int) -> Enemy:
    return spawn(kind, 0, depth)


class Odds(NamedTuple):
    """The hero as a fighter on one level."""

    depth: int
    strength: int
    dexterity: int
    weapon: int

    @classmethod
    def of(cls, frame: Frame) -> "Odds":
        stats = (figure(frame, name) for name in ("depth", "strength", "dexterity"))
        return cls._make((*stats, number_in(frame.status["weapon"])))

    def worst_blow(self, other: Other) -> int:
        if "resting" in other.tags:
            return 0
        return damage(_specimen(other.kind, self.depth).strength, percent=100 + DAMAGE_SPREAD)

    def harm_a_turn(self, other: Other) -> float:
        enemy = _specimen(other.kind, self.depth)
        if other.kind == "ogre":
            return damage(enemy.strength) / 2
        return damage(enemy.strength) * hit_chance(enemy.dexterity, self.dexterity) / 100

    def turns_to_kill(self, other: Other) -> float:
        enemy = _specimen(other.kind, self.depth)
        hits = -(-(other.hp or enemy.hp) // damage(self.strength, self.weapon))
        dodges = other.kind == "vampire" and other.hp == other.max_hp
        return dodges + hits * 100 / hit_chance(self.dexterity, enemy.dexterity)

    def cost(self, others: list[Other]) -> float:
        """The HP that killing these in turn is likely to take, given the first blow."""
        turns, harm = -1.0, 0.0
        for other in others:
            turns += self.turns_to_kill(other)
            harm += turns * self.harm_a_turn(other)
        return harm
