"""A frame's fields in a few characters: what a move costs, and what an enemy is about to do."""

from undercroft.engine.events import Affected, Carried, Event, Moved
from undercroft.engine.frame import Frame, Other, figure
from undercroft.engine.grid import Point
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.seeing.descriptions import (
    attack_in_brief,
    attack_text,
    enemy_in_brief,
    enemy_text,
)
from undercroft.games.fight.seeing.words import dies_first, intent_words, strike_damage
from undercroft.terminal.ui.canvas import Span

# The abbreviation that fits a tile, and the ink.
_INTENTS = {
    "land": ("BLOW", "bad"),
    "strike": ("hit{damage}", "bad"),
    "wind": ("wind", "gold"),
    "recover": ("rest{rest}", "good"),
    "heal": ("heal", "magic"),
    "blink": ("blink", "magic"),
    "move": ("move", "soft"),
}


def intent(other: Other, pack: list[Other], you: Point, *, brief: bool) -> Span:
    short, ink = (
        ("dying", "good") if dies_first(other) else _INTENTS.get(other.intent or "", ("", ""))
    )
    if not brief:
        return intent_words(other, pack, you), ink
    damage = strike_damage(other, pack, you) if other.intent == "strike" else None
    return short.format(damage=damage or "", rest=other.rest), ink


def fate(other: Other, events: list[Event], *, brief: bool) -> str:
    """Of an enemy that is gone after these events. They know it only by its kind and place."""
    at = other.x, other.y
    for event in events:
        if isinstance(event, Carried | Moved) and (event.who, event.start) == (other.kind, at):
            at = event.end
    yields = Affected(other.kind, at, "yielded") in events
    return ("yield" if brief else "yields") if yields else "dies"


def cost(frame: Frame, command: str) -> Span:
    """Of a command that is in the forecast."""
    after = frame.forecast[command]
    change = after - figure(frame, "hp")
    if not after:
        return "DIE", "alarm"
    return (f"{change:+}" if change else "ok"), "costly" if change < 0 else "safe"


def verb_name(frame: Frame, verb: str) -> str:
    """An item's name in place of its slot."""
    return next((slot.name for slot in frame.inventory if verb == f"use {slot.number}"), verb)


def rule(rules: Rules, other: Other, *, brief: bool) -> str:
    """A boss goes through a cycle, so of a boss it tells only what is coming."""
    if (breed := rules.enemies.get(other.kind)) is None:
        return ""
    if not breed.boss:
        return enemy_in_brief(breed) if brief else enemy_text(rules, breed)
    if other.intent == "land" or not 0 <= other.beat < len(breed.cycle):
        return ""
    attack = breed.cycle[other.beat]
    return f"Next: {attack_in_brief(attack)}." if brief else f"Next it {attack_text(attack)}."
