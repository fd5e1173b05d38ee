"""What a player is told about Delve: help, a page on each kind of thing, the legend and tips."""

from collections.abc import Callable

from undercroft.engine.entry import Guide, Tip, Topic
from undercroft.engine.frame import Frame, figure
from undercroft.engine.grid import manhattan
from undercroft.games.delve.ruleset import Ruleset, Version
from undercroft.games.delve.state.level import LOOT_GLYPHS
from undercroft.games.dungeon.terrain import EXIT, HERO_GLYPH
from undercroft.games.fight.items import FOOD
from undercroft.games.fight.seeing.guide import fight_help, signature_tip, topics_of
from undercroft.games.fight.terrain import MINE, OIL, SPIKES, TERRAIN_NAMES, WATER

_OATH_GLYPH = "/"


def guide(version: Version, rules: Ruleset) -> Guide:
    legend = {
        HERO_GLYPH: "you",
        **{chr(cell): name for cell, name in TERRAIN_NAMES.items() if cell != MINE},
        **{t.glyph: t.name for t in topics_of(rules).values() if t.group == "terrain"},
        **LOOT_GLYPHS,
        **{breed.glyph: kind for kind, breed in rules.enemies.items()},
    }
    tips = *_FIRST_TIPS, signature_tip(rules.signature), *_LATER_TIPS
    topics = *topics_of(rules).values(), *_choice_topics(version, rules)
    return Guide(help=_help(rules), legend=legend, topics=topics, tips=tips)


def _choice_topics(version: Version, rules: Ruleset) -> list[Topic]:
    """Stairs, heroes and oaths."""
    topics = [
        Topic(kind, "stairs", kind, chr(EXIT), rules.offer_text(kind)) for kind in rules.stairs
    ]
    for option in version.options:
        glyph = _OATH_GLYPH if option.many else HERO_GLYPH
        for name, variant in option.choices.items():
            topics += [Topic(name, option.label, name, glyph, variant.words)] * bool(variant.words)
    return topics


def _help(rules: Ruleset) -> dict[str, str]:
    return {
        "Goal": (
            f"Go down {rules.last_depth} levels, kill the boss of each act, and leave with as much "
            "gold as you can. There are no dice: you see what each move costs before you make it."
        ),
        "Rooms": (
            "From a doorway you see a room's sleeping pack and its prize. Step in, and the gates "
            f"fall{' with you in its middle' * rules.opens_in_middle}, until the pack is dead. "
            "Nothing hurts you outside a fight, and time heals nothing."
        ),
        **fight_help(rules),
        **(_short_run_help(rules) if rules.stairs else _LONG_RUN_HELP),
    }


def _short_run_help(rules: Ruleset) -> dict[str, str]:
    return {
        "Might and guard": (
            f"Some boons give these. Your next blow spends your might, up to {rules.most_might}, "
            "and deals that much more. Your guard takes a wound before your HP do. Both end with "
            "the fight."
        ),
        "Stairs": (
            "They come in pairs, and each says what lies below. An act begins with a meal, and "
            f"after any fight you have at least {rules.difficulty.breath} HP."
        ),
        "Gold": (
            "All that you earn is your score, even if you spend it. A fight without a scratch "
            "pays extra, and more in a row. Each oath adds to it."
        ),
    }


_LONG_RUN_HELP = {
    "Gold": (
        "It is your score, and the shop before each boss takes it. A fight without a scratch "
        "pays extra, and more in a row. Each act's locked vault holds a harder pack and a boon."
    ),
}


def _fighting(frame: Frame) -> bool:
    return frame.status["phase"] == "fight"


def _roaming(frame: Frame) -> bool:
    return frame.status["phase"] == "roam"


def _beside(frame: Frame) -> int:
    return sum(manhattan(frame.you, (other.x, other.y)) == 1 for other in frame.others)


def _fighting_on(cell: int) -> Callable[[Frame], bool]:
    return lambda frame: any(
        chr(cell) in row[room.x : room.x + room.width]
        for room in frame.rooms
        if room.fighting
        for row in frame.map[room.y : room.y + room.height]
    )


def _marked(frame: Frame) -> bool:
    return any(other.intent == "land" for other in frame.others)


def _resting(frame: Frame) -> bool:
    return any(other.rest for other in frame.others)


_FIRST_TIPS = (
    Tip(
        "move",
        "You are the @. Walk with {move}, or explore with {explore}.",
        lambda frame: _roaming(frame) and not frame.others,
    ),
    Tip(
        "pack",
        "They sleep until you step in. Then the gates fall.",
        lambda frame: _roaming(frame) and bool(frame.others),
    ),
    Tip(
        "wait",
        "Step beside an enemy and it strikes first. Press {wait} to wait for it.",
        lambda frame: (
            frame.forecast.get("wait") == frame.status["hp"]
            and not _beside(frame)
            and frame.status["weapon"] != "rapier"
        ),
    ),
    Tip(
        "strike",
        "Step at an enemy to strike. It staggers, but others can still hit you.",
        lambda frame: _fighting(frame) and _beside(frame) == 1,
    ),
    Tip("marks", "Marked tiles are hit after your move, whoever stands there.", _marked),
    Tip("recover", "After its blow an enemy must recover. Close in now.", _resting),
)
_LATER_TIPS = (
    Tip(
        "take",
        "Take what you stand on with {take}.",
        lambda frame: any(move.startswith("take") for move in frame.legal),
    ),
    Tip(
        "item",
        "The belt's keys are {item1} {item2} {item3} {item4}. A short fight beats a full belt.",
        lambda frame: _fighting(frame) and any(slot.kind != FOOD for slot in frame.inventory),
    ),
    Tip(
        "eat",
        "Time heals nothing. Eat between fights, with the key beside the food.",
        lambda frame: (
            _roaming(frame)
            and any(
                slot.kind == FOOD and slot.amount <= figure(frame, "max_hp") - figure(frame, "hp")
                for slot in frame.inventory
            )
        ),
    ),
    Tip(
        "exit",
        "That % is the way down. When you are ready, go there with {exit}.",
        lambda frame: _roaming(frame) and not frame.others and "%" in "".join(frame.map),
    ),
    Tip(
        "might",
        "You have might: your next blow spends it, and deals that much more.",
        lambda frame: bool(frame.status["might"]),
    ),
    Tip("spikes", "Spikes ^ hurt whoever comes onto them, enemies too.", _fighting_on(SPIKES)),
    Tip(
        "water", "A wound-up blow that touches water ~ shocks the whole pool.", _fighting_on(WATER)
    ),
    Tip("oil", "A wound-up blow sets oil alight, and the fire spreads.", _fighting_on(OIL)),
    Tip(
        "collapse",
        "The ceiling is about to come down, from the walls inward. Finish it.",
        lambda frame: frame.status["collapse_in"] is not None,
    ),
)
