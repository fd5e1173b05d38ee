"""The fights of Delve's rules 2. Ordinary enemies, weapons and items are those of the first."""

from msgspec.structs import replace

from undercroft.games.fight.boon_effects import surge
from undercroft.games.fight.boons import BOONS
from undercroft.games.fight.bosses import BOSSES
from undercroft.games.fight.first_rules import FIRST_RULES
from undercroft.games.fight.rules import Boon, rows

FAMILIES = {
    "fury": "patience riposte bloodlust run-up cleave berserker",
    "blade": "giant-slayer ambush anvil executioner whirlwind glass-blade",
    "chain": "shrapnel terror momentum domino soul-bolt harvest",
    "matador": "matador backlash daredevil feud poise thick-skin",
    "footwork": "parting-cut elbows fleet embers trip sure-foot virtuoso heavy-hand",
    "shield": "buckler thorns brace roar bulwark trophy vigour second-wind glutton greed",
    # Only the hero of that name is offered these.
    "guard": "long-arm shockwave crusher",
    "dancer": "high-kick dazzle pirouette",
    "trickster": "backstab vertigo decoy",
    "sapper": "powder tripwire booby-trap",
}

# As they were in rules 1, these seldom changed the best move.
_STRONGER = {
    "ambush": replace(BOONS["ambush"], amount=2),
    "anvil": replace(BOONS["anvil"], amount=4),
    "executioner": Boon(
        "Your blow kills an enemy that it would leave at {} HP or less.", 2, "finishing"
    ),
    "momentum": Boon(
        "A kill readies the {move}, and gives you {} might.", when="kill", effect=surge
    ),
}

SECOND_RULES = replace(
    FIRST_RULES,
    enemies={k: breed for k, breed in FIRST_RULES.enemies.items() if not breed.boss}
    | rows(BOSSES, "warden minotaur hydra siren lich drake"),
    boons=rows(BOONS | _STRONGER, " ".join(FAMILIES.values())),
    last_yields=True,
    boss_reels=2,
    enraged_recovery=1,
    lone_boss_hurries=True,
)
