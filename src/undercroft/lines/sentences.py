"""A frame in short sentences, with places given from where the player stands."""

from collections.abc import Iterable

from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame, Slot, Thing
from undercroft.engine.grid import DIRECTIONS, manhattan


def whereabouts(frame: Frame, x: int, y: int) -> str:
    across, down = x - frame.you[0], y - frame.you[1]
    ways = [
        f"{abs(across)} {'right' if across > 0 else 'left'}" if across else "",
        f"{abs(down)} {'down' if down > 0 else 'up'}" if down else "",
    ]
    return f"{', '.join(filter(None, ways)) or 'here'}, at {x} {y}"


def status(frame: Frame, before: Frame | None = None) -> list[str]:
    """All of the status, or what has changed in it."""
    parts = [
        f"{name.replace('_', ' ')} {_spoken(value)}"
        for name, value in frame.status.items()
        if before is None or before.status.get(name) != value
    ]
    return [_sentence("; ".join(parts))] if parts else []


def creatures(frame: Frame) -> list[str]:
    return [
        _sentence(
            ", ".join([other.kind, *([f"{other.hp} HP"] if other.hp else []), *other.tags])
            + f": {whereabouts(frame, other.x, other.y)}"
        )
        for other in sorted(
            frame.others, key=lambda other: manhattan(frame.you, (other.x, other.y))
        )
    ]


def things(frame: Frame, found: Iterable[Thing]) -> list[str]:
    nearest = sorted(found, key=lambda thing: manhattan(frame.you, (thing.x, thing.y)))
    return [_sentence(f"{each.name}: {whereabouts(frame, each.x, each.y)}") for each in nearest]


def choices(frame: Frame) -> list[str]:
    """Where you stand, and what can be done from there."""
    if frame.outcome:
        return []
    x, y = frame.you
    danger = frame.marks.get("danger", ())
    ways = [
        name + (" (danger)" if (x + dx, y + dy) in danger else "")
        for name, (dx, dy) in DIRECTIONS.items()
        if name in frame.legal
    ]
    if ways:
        return [f"You are at {x} {y}, and can go {', '.join(ways)}."]
    verbs = dict.fromkeys(command.split()[0] for command in frame.legal)
    offers = [f"On offer, {_slot(offer)}" for offer in frame.offers]
    return [*offers, f"You are at {x} {y}. Commands now: {', '.join(verbs)}."]


def backpack(frame: Frame) -> list[str]:
    return [_sentence(f"{slot.kind} {_slot(slot)}") for slot in frame.inventory] or [
        "You carry nothing."
    ]


def drawn_map(entry: Entry, frame: Frame) -> list[str]:
    """The rows and columns that hold anything, with their numbers and a legend."""
    rows = [(y, row.rstrip()) for y, row in enumerate(frame.map) if row.strip()]
    left = min((len(row) - len(row.lstrip()) for _, row in rows), default=0)
    columns = range(left, max((len(row) for _, row in rows), default=0))
    tens = "".join(str(x // 10) if x > 9 and (x % 10 == 0 or x == left) else " " for x in columns)
    drawn = "".join(frame.map)
    return [
        *([f"   {tens.rstrip()}"] if tens.strip() else []),
        "   " + "".join(str(x % 10) for x in columns),
        *(f"{y:2} {row[left:]}" for y, row in rows),
        ", ".join(
            f"{c} {meaning}" for c, meaning in entry.legend.items() if c in drawn and c != " "
        ),
    ]


def _slot(slot: Slot) -> str:
    return f"{slot.number}: {slot.name}, {slot.effect}{', in use' if slot.in_use else ''}"


def _spoken(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{name} for {turns} turns" for name, turns in value.items()]
    if isinstance(value, list):
        return ", ".join(value) or "none"
    return "none" if value is None else str(value)


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."
