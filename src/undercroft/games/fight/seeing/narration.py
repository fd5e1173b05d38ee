"""The events of a fight in short sentences."""

from collections.abc import Iterable

from undercroft.engine import events as e
from undercroft.engine.events import YOU, Event
from undercroft.engine.grid import Point
from undercroft.games.fight.seeing.twins import Twins

_CAUSES = {"collision": "a collision", "spikes": "spikes", "fire": "fire", YOU: YOU}
_EFFECTS = {
    "staggered": "{} staggers.",
    "interrupted": "{} loses its wind-up.",
    "blocked": "{} blocks the blow.",
    "frozen": "{} freezes.",
    "yielded": "{} yields.",
    "fell": "{} falls into the pit.",
    "appeared": "{} rises.",
    "left": "You leave a mine.",
    "enraged": "{} is enraged, and changes its attacks.",
}
_CARRIES = {
    "push": "{} is pushed.",
    "pull": "{} is dragged.",
    "swap": "{} takes your place.",
    "charge": "{} charges.",
    "blink": "{} blinks behind you.",
}
_SIGNATURES = {"mine": None}  # the mine that is left tells it


def with_article(who: str) -> str:
    return _CAUSES.get(who, f"the {who}")


def told(events: list[Event], enemies: Iterable[tuple[str, Point]], signature: str) -> list[str]:
    """`enemies` are the kinds and places before the turn. A slide of several tiles is told once."""
    lines: list[str] = []
    twins = Twins(enemies)
    for event in events:
        line = _sentence(event, twins, signature)
        twins.follow(event)
        if line and not (isinstance(event, e.Carried) and line in lines[-3:]):
            lines.append(line)
        if isinstance(event, e.Landed) and event.who == "bomb" and not _hits_an_enemy(events):
            lines.append("It hits no enemy.")
    return lines


def _hits_an_enemy(events: list[Event]) -> bool:
    return any(isinstance(x, e.Hurt) and x.by == "bomb" and x.who != YOU for x in events)


def _sentence(event: Event, twins: Twins, signature: str) -> str | None:
    at = getattr(event, "at", getattr(event, "start", (0, 0)))
    who = with_article(twins.name(getattr(event, "who", YOU), at))
    subject = who.capitalize()
    match event:
        case e.Hurt(who="you"):
            return f"You take {event.damage} from {with_article(twins.striker(event.by))}."
        case e.Hurt(by="you"):
            return f"You hit {who} for {event.damage}."
        case e.Hurt(by="bond"):
            return f"That costs {who} {event.damage}."
        case e.Hurt():
            return f"{subject} takes {event.damage} from {with_article(twins.striker(event.by))}."
        case e.Died():
            return "You die." if who == YOU else f"{subject} dies."
        case e.Healed():
            return f"You heal {event.amount}." if who == YOU else f"{subject} heals {event.amount}."
        case e.Marked():
            return f"{subject} winds up."
        case e.Affected(who="you"):
            return f"You are {'shielded' if event.how == 'blocked' else event.how}."
        case e.Affected():
            return _EFFECTS.get(event.how, f"{{}} is {event.how}.").format(subject)
        case e.Carried(who="you"):
            return "You are dragged." if event.how == "pull" else None
        case e.Carried():
            return _CARRIES.get(event.how, "{} is moved.").format(subject)
        case e.Used():
            done = _SIGNATURES.get(signature, f"You {signature}.")
            return done if event.what == signature else f"You use the {event.what}."
    return None
