"""Tiers of HP: who eats whom, which tiers are left, and which a new monster may have."""

from typing import Literal

from undercroft.games.crawler.numbers import SPAWN_STRONGEST_FACTOR, SPAWN_WEAKEST_DIVISOR, TIERS

Threat = Literal["prey", "duel", "deadly"]


def threat(monster_hp: int, your_hp: int) -> Threat:
    if monster_hp == your_hp:
        return "duel"
    return "prey" if monster_hp < your_hp else "deadly"


def tiers_left(hp: int) -> list[int]:
    return [tier for tier in TIERS if tier >= hp]


def weaker_spawns(hp: int) -> list[int]:
    return [tier for tier in TIERS if hp / SPAWN_WEAKEST_DIVISOR <= tier < hp] or [TIERS[0]]


def stronger_spawns(hp: int) -> list[int]:
    return [tier for tier in TIERS if hp < tier <= hp * SPAWN_STRONGEST_FACTOR] or [TIERS[-1]]
