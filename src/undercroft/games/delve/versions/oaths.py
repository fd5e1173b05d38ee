"""Oaths: hardships that may be taken in any mix. Each is one rule, and adds to the score."""

from undercroft.games.delve.ruleset import Variant


def _oath(words: str, percent: int, **more: int) -> Variant:
    """It adds to some numbers of the ruleset."""
    return Variant(f"{words} +{percent}% gold.", {}, {"score_percent": percent, **more})


OATHS = {
    "frail": _oath("You have 4 HP less.", 20, start_hp=-4),
    "outnumbered": _oath("Packs have one more enemy, up to eight.", 40, more_enemies=1),
    "restless": _oath("Enemies do not rest after a blow.", 20, recovery_turns=-1),
    "merciless": Variant(
        "The last enemy never yields. +10% gold.", {"last_yields": False}, {"score_percent": 10}
    ),
    "hasty": _oath(
        "The ceiling falls from turn 12, or 25 with a boss.",
        15,
        collapse_turn=-18,
        boss_collapse_turn=-35,
    ),
    "rusty": _oath(
        "Your own move needs 2 blows before its first use in each fight.", 20, first_recharge=2
    ),
    "fasting": _oath("Stairs heal half as much.", 20, healing_percent=-50),
    "blinkered": _oath("You are offered one boon, not three.", 10, boons_offered=-2),
    "barbed": _oath("A jab deals 2 more.", 10, jab_damage=2),
}
