"""Rules 1. They are released, so nothing here may change, nor any row that is named here."""

from msgspec.structs import asdict

from undercroft.games.delve.making.layouts import THRONE
from undercroft.games.delve.making.levels import wandering_level
from undercroft.games.delve.making.rooms import FAR, JUNCTION, LOWER, TAIL, UPPER
from undercroft.games.delve.ruleset import (
    Act,
    Difficulty,
    Floor,
    RoomPlan,
    Ruleset,
    Throne,
    Variant,
    Variants,
    Version,
)
from undercroft.games.fight.first_rules import FIRST_RULES
from undercroft.games.fight.terrain import OIL, SPIKES, WATER

DIFFICULTIES = {
    each.name: each
    for each in (
        Difficulty("easy", enemies=-12, food=100, vault_food=2, rest=20, meal=25),
        Difficulty("normal", enemies=0, food=6, vault_food=1, rest=0, meal=5),
        Difficulty("hard", enemies=4, food=6, vault_food=0, rest=0, meal=4),
        Difficulty("expert", enemies=10, food=0, vault_food=0, rest=0, meal=2),
    )
}

RULESET = Ruleset(
    **asdict(FIRST_RULES),
    acts=(
        Act(
            "crypt", SPIKES, (Throne("warden", THRONE, 3, ("zombie", "archer", "zombie", "boar")),)
        ),
        Act(
            "cistern",
            WATER,
            (Throne("hydra", THRONE, 5, ("angler", "ghost", "snake-mage", "ghost", "boar")),),
        ),
        Act(
            "furnace",
            OIL,
            (Throne("lich", THRONE, 5, ("angler", "bomber", "vampire", "lancer", "lancer")),),
        ),
    ),
    floors=(
        Floor(2, ("zombie", "archer")),
        Floor(3, ("bloat", "ogre")),
        Floor(3, ("boar",)),
        Floor(5),
        Floor(6, ("ghost", "snake-mage")),
        Floor(6, ("knight", "angler")),
        Floor(6, ("healer", "mimic")),
        Floor(6),
        Floor(6, ("vampire", "bomber")),
        Floor(6, ("lancer",)),
        Floor(5, ("summoner",)),
        Floor(6),
    ),
    dealer=wandering_level,
    vault_level=3,
    # far ---- upper .... locked
    #  |         |          :
    # lower - junction -- tail
    rooms=RoomPlan(
        cells=((0, 0), (1, 0), (0, 1), (1, 1), (2, 1), (2, 0)),
        links=((FAR, UPPER), (FAR, LOWER), (UPPER, JUNCTION), (LOWER, JUNCTION), (JUNCTION, TAIL)),
        before_lock=(UPPER, TAIL),
    ),
    layouts=(
        *("colonnade", "well", "bridges", "ring", "corners", "ditch"),
        *("cross", "pool", "gallery", "ledge", "cells", "cloister"),
    ),
    # They teach stagger, marks and the shove.
    lessons=(
        (("zombie",), "hall"),
        (("archer", "zombie"), "colonnade"),
        (("zombie", "zombie"), "well"),
    ),
    loners=("healer", "mimic", "summoner", "angler", "knight", "ogre", "bomber"),
    difficulty=DIFFICULTIES["normal"],
    start_hp=20,
    first_weapon="sword",
    boons_offered=3,
    best_boons=(
        *("buckler", "second-wind", "vigour", "executioner", "opportunist", "terror", "shrapnel"),
        *("momentum", "ambush", "thorns", "glutton", "crusher", "anvil", "interrupt", "brawler"),
        *("daze", "long-arm", "thick-skin", "matador", "shockwave", "sure-foot", "greed"),
    ),
    flawless_gold=5,
    longest_streak=5,
    gold_pile=(10, 20),
    weapon_price=60,
    boon_price=200,
    prizes={"gold": 4, "item": 4, "weapon": 2},
)


def difficulty_variants(table: dict[str, Difficulty]) -> Variants:
    choices = {name: Variant("", {"difficulty": each}) for name, each in table.items()}
    return Variants("difficulty", "difficulty", choices, default="normal")


DIFFICULTY = difficulty_variants(DIFFICULTIES)
VERSION = Version(RULESET, (DIFFICULTY,))
