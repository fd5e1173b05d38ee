"""Every boon. `{}` in its words is its amount, and `{move}` the name of your signature move."""

from undercroft.games.fight import boon_effects as do
from undercroft.games.fight.rules import Boon
from undercroft.games.fight.turns.harm import hurt

BOONS = {
    "momentum": Boon("A kill readies the {move}.", when="kill", effect=do.ready_signature),
    "long-arm": Boon("A shove carries {} tiles farther.", 2, "shove_tiles"),
    "crusher": Boon("Collisions deal {} more.", 2, "collision_damage"),
    "shockwave": Boon("A shove pushes every enemy beside you.", 1, "shove_all_round"),
    "brawler": Boon("The {move} is ready {} blow sooner.", 1, "fewer_blows"),
    "daze": Boon("A shoved enemy loses {} turns.", 2, when="signature", effect=do.daze),
    "matador": Boon("Wound-up blows that miss you deal double to others.", 1, "friendly_fire"),
    "opportunist": Boon("Your blow deals {} more to a recovering enemy.", 2, "against_resting"),
    "ambush": Boon("Your blow deals {} more to an unhurt enemy.", 1, "against_unhurt"),
    "anvil": Boon(
        "Your blow deals {} more if a wall or pillar is behind the enemy.", 2, "against_cornered"
    ),
    "executioner": Boon("Your blow kills an enemy that it would leave at {} HP.", 1, "finishing"),
    "interrupt": Boon(
        "Your blow breaks a wind-up, unless it is a boss's.", when="blow", effect=do.interrupt
    ),
    "terror": Boon(
        "A killing blow staggers light enemies within {} steps.",
        2,
        when="killing blow",
        effect=do.stagger_near_you,
    ),
    "shrapnel": Boon(
        "An enemy that dies deals {} to enemies all round it.",
        2,
        when="kill",
        effect=do.hurt_all_round,
    ),
    "thorns": Boon(
        "An enemy that strikes you without a wind-up takes {}.", 2, when="struck", effect=hurt
    ),
    "thick-skin": Boon("Wound-up blows deal {} less to you.", 2, "armour"),
    "buckler": Boon("Blocks the first {} damage of each fight.", 1, "guard"),
    "sure-foot": Boon("Spikes and fire spare you, and deal double to enemies.", 1, "sure_footed"),
    "vigour": Boon("You gain {} max HP, and heal as much.", 5, "max_hp"),
    "second-wind": Boon(
        "Under half HP, a fight without a scratch heals {}.",
        when="flawless",
        effect=do.heal_to_half,
    ),
    "glutton": Boon("Food heals {} more.", 2, "food_healing"),
    "greed": Boon("Fights pay {}% more gold.", 50, "gold_percent"),
    "patience": Boon("Waiting gives you {} might.", 2, when="wait", effect=do.gain_might),
    "riposte": Boon(
        "A wound-up blow that misses you gives you {} might.", 2, when="miss", effect=do.gain_might
    ),
    "bloodlust": Boon(
        "A killing blow gives you {} might.", 3, when="killing blow", effect=do.gain_might
    ),
    "run-up": Boon("A step gives you {} might.", 1, when="move", effect=do.gain_might),
    "cleave": Boon(
        "Your blow also deals {}, and your might, to enemies all round its target.", 1, "cleave"
    ),
    "berserker": Boon(
        "Your blow deals {} more. You lose 3 max HP.", 2, "strength", price=("max_hp", -3)
    ),
    "whirlwind": Boon("Your blow also deals {} to the other enemies all round you.", 2, "whirl"),
    "glass-blade": Boon(
        "Your blow deals {} more. Every wound costs you 1 more.",
        2,
        "strength",
        price=("frailty", 1),
    ),
    "domino": Boon(
        "An enemy that dies pushes those beside it {} tile away.",
        1,
        when="kill",
        effect=do.push_away,
    ),
    "soul-bolt": Boon(
        "A killing blow deals {} to the weakest enemy left.",
        3,
        when="killing blow",
        effect=do.hurt_the_weakest,
    ),
    "harvest": Boon(
        "A killing blow heals {}, but not on a skeleton. You lose 3 max HP.",
        1,
        when="killing blow",
        effect=do.feed,
        price=("max_hp", -3),
    ),
    "backlash": Boon(
        "A wound-up blow that misses you deals {} to its maker.", 2, when="miss", effect=hurt
    ),
    "daredevil": Boon(
        "A wound-up blow that misses you staggers light enemies within {} steps.",
        2,
        when="miss",
        effect=do.stagger_near_you,
    ),
    "roar": Boon(
        "Waiting pushes each enemy beside you {} tile, as a shove does.",
        1,
        when="wait",
        effect=do.push_away,
    ),
    "virtuoso": Boon(
        "The {move} is always ready. You lose 2 max HP.", 2, "fewer_blows", price=("max_hp", -2)
    ),
    "giant-slayer": Boon("Your blow deals {} more to a heavy enemy or a boss.", 2, "against_heavy"),
    "feud": Boon(
        "An enemy that lives through another's blow loses {} turns, unless a boss.",
        3,
        when="friendly fire",
        effect=do.daze,
    ),
    "poise": Boon(
        "A wound-up blow that misses you readies the {move}.",
        1,
        when="miss",
        effect=do.ready_signature,
    ),
    "parting-cut": Boon(
        "As you step, you deal {} to each enemy that you leave.",
        1,
        when="leave",
        effect=do.hurt_beside_you,
    ),
    "elbows": Boon(
        "After a step, you deal {} to each enemy beside you.",
        1,
        when="move",
        effect=do.hurt_beside_you,
    ),
    "fleet": Boon(
        "A step readies the {move} as {} blow would.", 1, when="move", effect=do.hasten_signature
    ),
    "embers": Boon(
        "Bare floor catches fire as you step off it.", 1, when="leave", effect=do.leave_fire
    ),
    "trip": Boon(
        "After a step, light enemies beside you stagger. Your blow deals 1 less.",
        1,
        when="move",
        effect=do.stagger_near_you,
        price=("strength", -1),
    ),
    "heavy-hand": Boon(
        "Your blow pushes its target {} tile, as a shove does.",
        1,
        when="blow",
        effect=do.knock_back,
    ),
    "brace": Boon("Waiting raises your guard to {}.", 2, when="wait", effect=do.raise_guard),
    "bulwark": Boon(
        "The {move} raises your guard to {}.", 2, when="flourish", effect=do.raise_guard
    ),
    "trophy": Boon(
        "A killing blow raises your guard to {}.", 2, when="killing blow", effect=do.raise_guard
    ),
    "high-kick": Boon("A vault deals {} more.", 2, when="signature", effect=hurt),
    "dazzle": Boon(
        "A vault staggers light enemies within {} steps of where you land.",
        2,
        when="flourish",
        effect=do.stagger_near_you,
    ),
    "pirouette": Boon(
        "A vault deals {} to enemies all round where you land.",
        1,
        when="flourish",
        effect=do.hurt_all_round,
    ),
    "backstab": Boon("A swap deals {}.", 3, when="signature", effect=hurt),
    "vertigo": Boon(
        "A swapped enemy loses its wind-up and {} turns, unless a boss.",
        3,
        when="signature",
        effect=do.daze,
    ),
    "decoy": Boon(
        "A swap deals {} to enemies all round the place that you left.",
        2,
        when="signature",
        effect=do.hurt_all_round,
    ),
    "powder": Boon("Mines deal {} more.", 2, "mine_damage"),
    "tripwire": Boon(
        "Laying a mine staggers light enemies within {} steps.",
        2,
        when="flourish",
        effect=do.stagger_near_you,
    ),
    "booby-trap": Boon(
        "An enemy that dies of your blow leaves a mine, on bare floor.",
        1,
        when="killing blow",
        effect=do.leave_mine,
    ),
}
