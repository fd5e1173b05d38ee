"""The events of a fight in short sentences."""

from undercroft.engine import events as e
from undercroft.engine.events import YOU, Event

_CAUSES = {"collision": "a collision", "spikes": "spikes", "fire": "fire", YOU: YOU}
_EFFECTS = {
    "staggered": "{} staggers.",
    "interrupted": "{} loses its wind-up.",
    "blocked": "{} blocks the blow.",
    "frozen": "{} freezes.",
    "fell": "{} falls into the pit.",
    "appeared": "{} rises.",
    "enraged": "{} is enraged, and changes its attacks.",
}
_YOUR_EFFECTS = {"blocked": "You are shielded.", "warded": "You are warded."}
_CARRIES = {
    "push": "{} is pushed.",
    "pull": "{} is dragged.",
    "charge": "{} charges.",
    "blink": "{} blinks behind you.",
}


def named(who: str) -> str:
    return _CAUSES.get(who, f"the {who}")


def told(events: list[Event]) -> list[str]:
    """A slide of several tiles is told once."""
    lines: list[str] = []
    for event in events:
        line = _sentence(event)
        if line and not (isinstance(event, e.Carried) and lines[-1:] == [line]):
            lines.append(line)
    return lines


def _sentence(event: Event) -> str | None:
    who = named(getattr(event, "who", YOU))
    subject = who.capitalize()
    match event:
        case e.Hurt(who="you"):
            return f"You take {event.damage} from {named(event.by)}."
        case e.Hurt(by="you"):
            return f"You hit {who} for {event.damage}."
        case e.Hurt():
            return f"{subject} takes {event.damage} from {named(event.by)}."
        case e.Died():
            return "You die." if who == YOU else f"{subject} dies."
        case e.Healed():
            return f"You heal {event.amount}." if who == YOU else f"{subject} heals {event.amount}."
        case e.Marked():
            return f"{subject} winds up."
        case e.Affected():
            return (_YOUR_EFFECTS if who == YOU else _EFFECTS)[event.how].format(subject)
        case e.Carried(who="you"):
            return "You are dragged." if event.how == "pull" else None
        case e.Carried():
            return _CARRIES.get(event.how, "{} is moved.").format(subject)
        case e.Used():
            return "You shove." if event.what == "shove" else f"You use the {event.what}."
    return None
