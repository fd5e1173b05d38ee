"""A frame's fields in a few characters: what a move costs, and what an enemy is about to do."""

from undercroft.engine.frame import Frame, Other, figure
from undercroft.engine.grid import Point
from undercroft.games.delve.content.enemies import ENEMIES
from undercroft.games.delve.seeing.descriptions import attack_text, enemy_text
from undercroft.terminal.ui.canvas import Span

# On a tile, in a list, and the ink of both.
_INTENTS = {
    "land": ("BLOW", "blow of {damage} is coming", "bad"),
    "strike": ("hit{damage}", "strikes you for {damage}", "bad"),
    "wind": ("wind", "will wind up", "gold"),
    "recover": ("rest{rest}", "rests for {rest}", "good"),
    "heal": ("heal", "will heal another", "magic"),
    "blink": ("blink", "will blink behind", "magic"),
    "move": ("move", "will move", "soft"),
}


def intent(other: Other, you: Point, *, brief: bool) -> Span:
    short, long, ink = _INTENTS.get(other.intent or "", ("", "", ""))
    damage = sum(t.damage for t in other.threats if t.kind == "blow" or you in t.tiles)
    return (short if brief else long).format(damage=damage, rest=other.rest or ""), ink


def cost(frame: Frame, command: str) -> Span:
    """Of a command that is in the forecast."""
    after = frame.forecast[command]
    change = after - figure(frame, "hp")
    if not after:
        return "DIE", "alarm"
    return (f"{change:+}" if change else "ok"), "costly" if change < 0 else "safe"


def named(frame: Frame, command: str) -> str:
    """With an item's name in place of its slot."""
    for slot in frame.inventory:
        command = command.replace(f"use {slot.number}", slot.name)
    return command


def rule(other: Other) -> str:
    return enemy_text(ENEMIES[other.kind]) if other.kind in ENEMIES else ""


def next_attack(other: Other) -> str:
    """A boss goes through a cycle, so its intent alone does not tell what is coming."""
    breed = ENEMIES.get(other.kind)
    if other.intent == "land" or not (breed and breed.boss and 0 <= other.beat < len(breed.cycle)):
        return ""
    return f"Next it {attack_text(breed.cycle[other.beat])}."
