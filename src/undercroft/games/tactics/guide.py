"""What a player is told about Tactics: help, the legend, tips, and a room by ear."""

from undercroft.engine.entry import Guide, Tip
from undercroft.engine.frame import Frame
from undercroft.games.dungeon.terrain import FLOOR, HERO_GLYPH, SIDE_WALL, WALL
from undercroft.games.fight.seeing.guide import fight_help, topics_of
from undercroft.games.fight.seeing.speech import narrate_fight
from undercroft.games.fight.terrain import GATE, TERRAIN_NAMES
from undercroft.games.tactics.rooms.room import HEROES, RULES

_HELP = {
    "Goal": (
        "Kill every enemy within the room's turns, without being hurt. A dealt room has exactly "
        "one answer. A move that would hurt you is declined, and costs nothing."
    ),
    "Points": (
        "A room scores 3 on the first try, 2 on the second or third, 1 later, and 0 if you reveal "
        "its answer. Looking and previews are free."
    ),
    **{
        heading: text
        for heading, text in fight_help(RULES).items()
        if heading in ("A turn", "Stagger")
    },
    **{
        f"The {name}'s {rules.signature.name}": fight_help(rules)[rules.signature.name.capitalize()]
        for name, rules in HEROES.items()
    },
    "How they choose": (
        "After your move, an enemy attacks if it can. Otherwise one that fights up close steps "
        "toward the nearest free tile beside you, and closes the longer gap first, across or down. "
        "A shooter or a boar closes the shorter, to get a line on you. A preview shows each step, "
        "and in a dealt room no tie between two steps matters."
    ),
}
_TOPICS = [t for t in topics_of(HEROES["sapper"]).values() if t.glyph != chr(GATE)]
_TIPS = (
    Tip(
        "retry",
        "Begin the room again with {retry}. Only the first try scores 3.",
        lambda frame: (
            frame.status["phase"] == "fight"
            and "retry" in frame.legal
            and "idea" not in frame.status
        ),
    ),
)

GUIDE = Guide(
    help=_HELP,
    legend={
        HERO_GLYPH: "you",
        **{chr(cell): TERRAIN_NAMES[cell] for cell in (FLOOR, WALL, SIDE_WALL)},
        **{t.glyph: t.name for t in _TOPICS if t.group in ("terrain", "enemy", "boss")},
    },
    topics=tuple(_TOPICS),
    tips=_TIPS,
)


def narrate(frame: Frame, in_full: bool) -> list[str]:
    """For plain mode."""
    status = frame.status
    if status["phase"] == "fight":
        lesson = [str(status["idea"])] if "idea" in status and not status["fight_turn"] else []
        return [*lesson, *narrate_fight(frame, in_full)]
    if status["phase"] == "failed":
        return ["Type retry, or reveal."]
    return [str(status["moral"]), f"Type answer to hear it{', or next' * bool(frame.legal)}."]
