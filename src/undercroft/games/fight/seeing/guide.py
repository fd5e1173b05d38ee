"""What a player is told about fights: help, a page on each kind of thing, and a tip."""

from functools import lru_cache, partial

from undercroft.engine.entry import Tip, Topic
from undercroft.engine.frame import Frame
from undercroft.engine.text import counted
from undercroft.games.fight.items import FOOD
from undercroft.games.fight.rules import Rules, Signature
from undercroft.games.fight.seeing.descriptions import enemy_text, terrain_texts, weapon_text
from undercroft.games.fight.terrain import TERRAIN_NAMES

THING_GLYPHS = {"weapon": ")", "item": "!", FOOD: ":", "boon": "?"}
_SECOND_HELP = {
    "Yielding": (
        "The last enemy gives up, unless it is heavy with over 2 HP. So does a dead boss's pack."
    )
}


def fight_help(rules: Rules) -> dict[str, str]:
    signature = rules.signature
    return {
        "A turn": (
            f"You step, strike (a step at an enemy), {signature.name}, use an item or wait. Then "
            "wound-up blows land on their marked tiles, whoever stands there, and their makers "
            "recover for this turn and the next. Then the others act in order: each strikes, "
            "winds up or moves."
        ),
        "Stagger": (
            "Your blow costs a light enemy its action, unless it is winding up. Heavy enemies and "
            "bosses do not stagger. So one light enemy is safe, and two beside you are not."
        ),
        signature.name.capitalize(): (
            f"{signature.help.format(rules=rules)} "
            f"It is ready again after you land {counted(signature.blows, 'blow')}."
        ),
        **(_SECOND_HELP if rules.last_yields else {}),
        "The collapse": (
            f"From turn {rules.collapse_turn} of a fight ({rules.boss_collapse_turn} with a boss) "
            "the ceiling comes down on everyone, from the walls inward, and ever harder."
        ),
    }


@lru_cache(maxsize=32)
def topics_of(rules: Rules) -> dict[str, Topic]:
    """By kind."""
    topics = [
        Topic(k, "boss" if b.boss else "enemy", k, b.glyph, f"{b.hp} HP. {enemy_text(rules, b)}")
        for k, b in rules.enemies.items()
    ]
    things = {
        "weapon": {kind: weapon_text(weapon) for kind, weapon in rules.weapons.items()},
        "item": {kind: item.text for kind, item in rules.items.items()},
        "boon": {kind: rules.boon_text(kind) for kind in rules.boons},
    }
    topics += [
        Topic(kind, group, kind, THING_GLYPHS[FOOD if kind == FOOD else group], text)
        for group, texts in things.items()
        for kind, text in texts.items()
    ]
    topics += [
        Topic(TERRAIN_NAMES[cell].split()[-1], "terrain", TERRAIN_NAMES[cell], chr(cell), text)
        for cell, text in terrain_texts(rules).items()
    ]
    return {topic.kind: topic for topic in topics}


def signature_tip(signature: Signature) -> Tip:
    """Its key is that of the action `shove`, which players' settings name."""
    return Tip(
        signature.name,
        f"{signature.name.capitalize()} with {{shove}} and a direction: {signature.tip}.",
        partial(_can_use, signature.name),
    )


def _can_use(name: str, frame: Frame) -> bool:
    return len(frame.others) > 1 and any(move.split()[0] == name for move in frame.legal)
