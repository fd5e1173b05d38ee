"""The fights of Delve's rules 1, and of Tactics'. They are released, so nothing here may change."""

from undercroft.games.fight.boons import BOONS
from undercroft.games.fight.enemies import ENEMIES
from undercroft.games.fight.items import ITEMS
from undercroft.games.fight.rules import Rules, rows
from undercroft.games.fight.signatures import SHOVE
from undercroft.games.fight.weapons import WEAPONS

FIRST_RULES = Rules(
    enemies=rows(
        ENEMIES,
        "zombie archer bloat ogre boar snake-mage ghost knight angler healer mimic vampire bomber "
        "lancer summoner skeleton warden hydra lich",
    ),
    weapons=rows(WEAPONS, "sword spear axe hammer rapier"),
    items=rows(ITEMS, "food bomb frost hook blink swap stone ward horn"),
    boons=rows(
        BOONS,
        "momentum long-arm crusher shockwave brawler daze matador opportunist ambush anvil "
        "executioner interrupt terror shrapnel thorns thick-skin buckler sure-foot vigour "
        "second-wind glutton greed",
    ),
    signature=SHOVE,
    collision_damage=2,
    jab_damage=1,
    spike_damage=2,
    fire_damage=2,
    recovery_turns=2,
    bond_damage=2,
    most_enemies=8,
    collapse_turn=30,
    boss_collapse_turn=60,
    collapse_warning=10,
    collapse_damage=2,
    turns_per_ring=2,
)
