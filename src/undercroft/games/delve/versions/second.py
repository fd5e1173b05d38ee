"""Rules 2: nine short levels, paired stairs, four heroes, and oaths."""

from msgspec.structs import asdict, replace

from undercroft.games.delve.making.short_levels import short_level
from undercroft.games.delve.ruleset import (
    Act,
    Difficulty,
    Floor,
    Stairs,
    Throne,
    Variant,
    Variants,
    Version,
)
from undercroft.games.delve.versions import first
from undercroft.games.delve.versions.oaths import OATHS
from undercroft.games.fight.second_rules import FAMILIES, SECOND_RULES
from undercroft.games.fight.signatures import SIGNATURES
from undercroft.games.fight.terrain import OIL, SPIKES, WATER

DIFFICULTIES = {
    each.name: each
    for each in (
        Difficulty("easy", enemies=-3, food=0, vault_food=1, rest=3, meal=30, breath=8, hp=3),
        Difficulty("normal", enemies=0, food=0, vault_food=1, rest=0, meal=20, breath=5),
        Difficulty("hard", enemies=4, food=0, vault_food=0, rest=0, meal=4, breath=4, hp=-2),
        Difficulty("expert", enemies=7, food=0, vault_food=0, rest=0, meal=2, breath=0, hp=-3),
    )
}

STAIRS = {
    "rest": Stairs("A quiet landing, where you heal {heals} HP.", heals=5),
    "shop": Stairs("A shop, with food, gear and a boon. What you spend still counts.", shop=True),
    "vault": Stairs("The first pack guards a hoard of gold and gear.", hoard=True),
    "lair": Stairs(
        "The second pack is larger, and you win a rare boon.", more_enemies=1, rare_boon=True
    ),
}
_FIRST = (("shop", "vault"),)
_MIDDLE = (("lair", "rest"), ("lair", "vault"))
_LAST = (("rest", "shop"), ("rest", "vault"))

_BEST_BOONS = """
berserker glass-blade trip soul-bolt cleave harvest virtuoso trophy buckler bulwark brace
bloodlust whirlwind shrapnel terror run-up elbows high-kick backstab powder executioner
parting-cut momentum riposte backlash pirouette decoy booby-trap shockwave crusher anvil ambush
heavy-hand roar giant-slayer tripwire vertigo dazzle vigour thorns daredevil patience matador
"""

RULESET = replace(
    first.RULESET,
    **asdict(SECOND_RULES),
    dealer=short_level,
    opens_in_middle=True,
    scores_spent_gold=True,
    compares_wounds=True,
    acts=(
        Act("crypt", SPIKES, (
            Throne("warden", "crypt", 4, ("zombie", "archer", "zombie", "boar") * 2),
            Throne("minotaur", "bullring", 4, ("zombie", "zombie", "bloat", "ogre") * 2),
        )),
        Act("cistern", WATER, (
            Throne("hydra", "moat", 4, ("angler", "ghost", "snake-mage", "ghost") * 2),
            Throne("siren", "shallows", 4, ("ghost", "knight", "zombie", "snake-mage") * 2),
        )),
        Act("furnace", OIL, (
            Throne("lich", "crypt", 4, ("vampire", "bomber", "lancer", "angler") * 2),
            Throne("drake", "forge", 4, ("lancer", "vampire", "ghost", "bomber") * 2),
        )),
    ),
    floors=(
        Floor(5, ("zombie", "boar", "archer", "bloat")),
        Floor(5, ("ogre",), boon=False, stairs=_MIDDLE),
        Floor(5, stairs=_LAST),
        Floor(5, ("ghost", "snake-mage"), stairs=_FIRST),
        Floor(5, ("knight", "angler"), boon=False, stairs=_MIDDLE),
        Floor(6, ("healer", "mimic"), stairs=_LAST),
        Floor(6, ("vampire", "bomber"), boon=False, stairs=_FIRST),
        Floor(4, ("lancer", "summoner"), boon=False, stairs=_MIDDLE),
        Floor(6, stairs=_LAST),
    ),
    stairs=STAIRS,
    layouts=("colonnade", "well", "bridges", "corners", "cross", "pool", "ledge", "cells"),
    lessons=(),
    families={kind: family for family, kinds in FAMILIES.items() for kind in kinds.split()},
    rare_boons=(
        *("cleave", "berserker", "glass-blade", "whirlwind", "soul-bolt", "harvest"),
        *("trip", "heavy-hand", "virtuoso", "parting-cut", "trophy", "roar"),
    ),
    best_boons=tuple(_BEST_BOONS.split()),
    difficulty=DIFFICULTIES["normal"],
    boon_price=150,
    weapon_price=40,
    prizes={"gold": 4, "item": 4, "weapon": 1},
)  # fmt: skip
# The swap is the trickster's own.
RULESET = replace(RULESET, items={k: item for k, item in RULESET.items.items() if k != "swap"})


def _hero(name: str, words: str, weapon: str, hp: int) -> Variant:
    others = SIGNATURES.keys() - {name}
    boons = {k: boon for k, boon in RULESET.boons.items() if RULESET.families[k] not in others}
    changes = {"signature": SIGNATURES[name], "first_weapon": weapon, "start_hp": hp}
    return Variant(
        f"{words} {weapon.capitalize()}, {hp} HP.", {"hero": name, "boons": boons, **changes}
    )


HEROES = {
    name: _hero(name, *row)
    for name, row in {
        "guard": ("Shoves enemies into pits, walls and each other.", "sword", 14),
        "dancer": ("Vaults over enemies, and cuts them in passing.", "rapier", 9),
        "trickster": ("Swaps places, so that their blows hit each other.", "spear", 8),
        "sapper": ("Falls back over mines, and lets them follow.", "hammer", 11),
    }.items()
}

VERSION = Version(
    RULESET,
    (
        first.difficulty_variants(DIFFICULTIES),
        Variants("hero", "hero", HEROES, default="guard"),
        Variants("oaths", "oath", OATHS, many=True),
    ),
)
