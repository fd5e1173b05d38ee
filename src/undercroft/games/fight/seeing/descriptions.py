"""The rule of each enemy, weapon and terrain in words, built from its numbers."""

from undercroft.engine.text import counted
from undercroft.games.fight.enemies import ANYWHERE, SUMMONS, Attack, Breed
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.terrain import (
    FIRE,
    GATE,
    MINE,
    OIL,
    PILLAR,
    PIT,
    SPIKES,
    TERRAIN_NAMES,
    WATER,
)
from undercroft.games.fight.turns.shapes import SHAPES
from undercroft.games.fight.weapons import Weapon

_EFFECTS = {
    None: "",
    "pull": ", and drags you to it",
    "drain": ", and heals by as much",
    "charge": ", and charges along it, even into a pit",
    "burn": ", and leaves the floor there alight",
    "die": ", and dies of it",
    "summon": f", and a {SUMMONS} rises there if it is empty",
}
_BRIEF = {
    "summon": "a summons",
    "pull": "a pull",
    "burn": "a blaze",
    "charge": "a charge",
    "drain": "a bite",
    "beside": "a quick strike",
    "halo": "a ring",
    "rows": "every other row",
    "columns": "every other column",
    "checker": "every other tile",
}


def attack_text(attack: Attack) -> str:
    within = "" if attack.reach == ANYWHERE else f", from within {counted(attack.reach, 'step')}"
    shape = SHAPES[attack.shape][1].format(reach=attack.reach, within=within)
    verb = "strikes at once for {} if you are" if attack.quick else "winds up a blow of {} on"
    return f"{verb.format(attack.damage)} {shape}{_EFFECTS[attack.effect]}"


def attack_in_brief(attack: Attack) -> str:
    """For a boss's long cycle. Its next attack is told in full by `look`."""
    name = _BRIEF.get(attack.effect or attack.shape, f"a {attack.shape}")
    return f"{name} for {attack.damage}"


def enemy_text(rules: Rules, breed: Breed) -> str:
    first, second = (
        ", ".join(map(attack_in_brief, c)) for c in (breed.attacks, breed.second_phase)
    )
    sentences = {
        "It does not stagger, and cannot be pushed.": breed.boss,
        f"A broken wind-up costs it {counted(rules.boss_reels, 'turn')}.": breed.boss
        and rules.boss_reels,
        f"Each death in its pack costs it {rules.bond_damage}.": breed.boss,
        f"Left alone, it raises a {SUMMONS} with each wound-up blow.": breed.boss,
        "Heavy: it does not stagger.": breed.heavy and not breed.boss,
        f"In turn: {first}." if breed.attacks[1:] else f"It {attack_text(breed.attacks[0])}.": True,
        f"From half its HP: {second}.": second,
        f"As that begins, it calls for help: {', '.join(breed.calls)}.": breed.calls,
        "It then needs no rest after a blow.": second and rules.enraged_recovery == 1,
        f"Beside you it has only a jab of {rules.jab_damage}.": breed.jabs,
        "Left alone, it comes round what lies between you.": breed.comes_round,
        "It moves diagonally.": breed.moves == "slant",
        "It flies.": breed.flies,
        f"Every {breed.blinks_every}th turn it blinks behind you.": breed.blinks_every,
        "Its shield stops blows from the front, and turns only when it acts.": breed.shield,
        f"If you are not in reach, it heals the most wounded other by {breed.heals}.": breed.heals,
        "It lies as gold until the gates fall.": breed.disguised,
        "It pays nothing, and falls with the last of its pack.": breed.summoned,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def enemy_in_brief(breed: Breed) -> str:
    """Its attack and what most sets it apart, in the 20 letters of a crowded list's row."""
    attack = breed.attacks[0]
    name = attack.effect if attack.effect not in (None, "die") else attack.shape
    traits = {
        f"range {attack.reach}": attack.reach > 1,
        "then dies": attack.effect == "die",
        f"heals {breed.heals}": breed.heals,
        "blinks": breed.blinks_every,
        "shield": breed.shield,
        "heavy": breed.heavy,
        "at once": attack.quick,
    }
    trait = [trait for trait, applies in traits.items() if applies][:1]
    return ", ".join([f"{'hit' if name == 'beside' else name} {attack.damage}", *trait])


def weapon_text(weapon: Weapon) -> str:
    less, behind = weapon.glancing, weapon.length - 1
    tiles = "the tile" if behind == 1 else f"the {behind} tiles"
    sentences = {
        f"Deals {weapon.damage} to the tile in front.": True,
        f"It pierces, and deals {less} to {tiles} beyond.": behind,
        f"Also deals {less} to each side of it.": weapon.wide,
        "Knocks back, like a shove.": weapon.knocks_back,
        f"Also deals {less} as you step toward an enemy two away.": weapon.lunges,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def terrain_texts(rules: Rules) -> dict[int, str]:
    fire = rules.fire_damage
    mine = f"An enemy that comes onto it, and all round it, take {rules.mine_damage}. You are safe."
    return {
        PILLAR: "It stops steps and lines. An enemy shoved against it is hurt.",
        PIT: "It kills whatever is pushed in and cannot fly. You never fall in.",
        GATE: "It lifts when the pack is dead.",
        SPIKES: f"In a fight they deal {rules.spike_damage} to whoever comes onto them on foot.",
        WATER: "A wound-up blow or a bomb that touches it shocks the whole pool.",
        OIL: "A wound-up blow or a bomb sets it alight, and the fire spreads a tile each turn.",
        FIRE: f"It deals {fire} after your move, lights the oil beside it, and dies.",
    } | ({MINE: mine} if rules.signature.name == TERRAIN_NAMES[MINE] else {})
