"""What the marks on a room's tiles mean: all in the help, and beside a fight while they are new."""

from collections.abc import Iterator

from undercroft.engine.frame import Frame, figure
from undercroft.engine.grid import manhattan
from undercroft.terminal.games.fight.words import intent_of
from undercroft.terminal.ui.canvas import Span

# An enemy's marks are named for its intent.
MARKS: dict[str, tuple[Span, str]] = {
    "safe": ((" ok ", "safe"), "a safe move"),
    "cost": ((" -4 ", "costly"), "a move's cost"),
    "hurt": (("hurt", "costly"), "a move that hurts"),
    "wait": ((" ok ", "delver safe-here"), "on you: safe to wait"),
    "hp": ((" ♥6 ", "strong"), "an enemy's HP"),
    "marked": ((" -3 ", "marked-0 damage"), "a blow lands here"),
    "shield": ((" ◂6 ", "steel"), "its shield's side"),
    "move": (("  → ", "step"), "it steps there"),
    "land": (("BLOW", "bad"), "it lands its blow"),
    "strike": ((" hit", "bad"), "it strikes you"),
    "wind": (("wind", "gold"), "it winds up"),
    "recover": (("rest", "good"), "it sits this out"),
    "heal": (("heal", "magic"), "it heals another"),
    "blink": (("jump", "magic"), "it blinks to you"),
    "dies": (("dies", "good"), "it dies first"),
}


def fight_legend(*, counts_hp: bool) -> dict[str, list[tuple[Span, str]]]:
    unused = "hurt" if counts_hp else "cost"
    rows = [row for name, row in MARKS.items() if name != unused]
    return {"In a fight": rows[:6], "What an enemy does if you stay": rows[6:]}


def met_in(frame: Frame, *, counts_hp: bool) -> Iterator[str]:
    """The marks, and then the kinds of enemy."""
    if not frame.forecast:
        return
    yield "safe"
    if min(frame.forecast.values()) < figure(frame, "hp"):
        yield "cost" if counts_hp else "hurt"
    yield from ("wait", "hp")
    if frame.hazards or any(other.intent == "land" for other in frame.others):
        yield "marked"
    yield from ("shield" for other in frame.others if "shield" in other.tags)
    yield from (intent_of(o) for o in frame.others if manhattan((o.x, o.y), frame.you) > 1)
    yield from (other.kind for other in frame.others if "boss" not in other.tags)
