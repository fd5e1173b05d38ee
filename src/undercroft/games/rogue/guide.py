"""What a player is told about Rogue: help, the legend, first tips, and the ways out."""

from undercroft.engine.entry import Tip
from undercroft.engine.frame import Frame, figure
from undercroft.engine.place_words import tiles_with, whereabouts
from undercroft.games.dungeon.terrain import DOORWAY, HERO_GLYPH, TERRAIN_NAMES
from undercroft.games.rogue import numbers
from undercroft.games.rogue.state.enemies import DESCRIPTIONS
from undercroft.games.rogue.state.items import ITEM_GLYPHS

HELP = {
    "Goal": (
        f"Go down {numbers.LAST_DEPTH} levels and leave by the last exit with as much gold as you "
        "can. Each exit is in the corner room opposite your start. Death is final."
    ),
    "Getting about": (
        "Step at an enemy to attack it, at an item to pick it up, and at a locked door to open "
        "it with the key of its colour. Explore, travel and run do the walking for you, and stop "
        "when an enemy appears."
    ),
    "Items": (
        "Time heals nothing: food does, and so does any gain of max HP. Scrolls raise a stat for "
        f"good, elixirs for {numbers.ELIXIR_TURNS} turns. A weapon helps only once you wield it. "
        f"The backpack holds {numbers.PACK_SIZE} of each kind."
    ),
    "Fighting": (
        "Dexterity decides who hits and strength how hard; look at an enemy to see the odds. "
        "Kills give gold and experience. Fight strikes the weakest enemy beside you, or steps "
        "toward the nearest. Let an enemy come to you and the first blow is yours; "
        "in a corridor they come one at a time."
    ),
    "Enemies": " ".join(
        f"{kind.capitalize()}: {description.rule}" for kind, description in DESCRIPTIONS.items()
    ),
    "Difficulty": (
        "It rises while your fights are easy and falls while they are hard. The higher it is "
        "when you go down, the more enemies and the fewer items you find."
    ),
}

LEGEND = {
    HERO_GLYPH: "you",
    **{chr(cell): name for cell, name in TERRAIN_NAMES.items()},
    **{glyph: kind for kind, glyph in ITEM_GLYPHS.items()},
    **{description.glyph: kind for kind, description in DESCRIPTIONS.items()},
}


def narrate(frame: Frame, in_full: bool) -> list[str]:
    doorways = tiles_with(frame, chr(DOORWAY)) if in_full else []
    return [f"Doorway: {whereabouts(frame, *at)}." for at in doorways if at in frame.marks["lit"]]


def _carries(frame: Frame, kind: str) -> bool:
    return any(slot.kind == kind for slot in frame.inventory)


def _knows(frame: Frame, kind: str) -> bool:
    return any(thing.kind == kind for thing in frame.things)


TIPS = (
    Tip("move", "You are the @. Walk with {move}, or explore with {explore}.", lambda _: True),
    Tip(
        "fight",
        "Attack with {fight}, or step at the enemy. See the odds with {look}.",
        lambda frame: bool(frame.others),
    ),
    Tip(
        "eat",
        "Time heals nothing. Eat with {eat} before a fight, not in it.",
        lambda frame: (
            _carries(frame, "food") and 3 * figure(frame, "hp") <= 2 * figure(frame, "max_hp")
        ),
    ),
    Tip(
        "read",
        "A scroll makes you stronger for good. Read it with {scrolls}.",
        lambda frame: _carries(frame, "scroll"),
    ),
    Tip(
        "door",
        "A locked door opens to the key of its colour, found on this level.",
        lambda frame: _knows(frame, "door"),
    ),
    Tip(
        "exit",
        "That % is the way down. When you are ready, go there with {exit}.",
        lambda frame: _knows(frame, "exit"),
    ),
)
