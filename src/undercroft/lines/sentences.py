"""A frame in short sentences, with places given from where the player stands."""

from collections.abc import Iterable

from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame, Slot, Thing
from undercroft.engine.grid import DIRECTIONS, manhattan
from undercroft.engine.place_words import bearing, whereabouts
from undercroft.engine.setup import Setup, spelled

NEAR = 5


def status(entry: Entry, frame: Frame, before: Frame | None = None) -> list[str]:
    """The figures; or, after a turn, those of the main ones that changed."""
    labels = entry.speech.labels or {name: name for name in frame.status}
    now = frame.status.get
    names = (
        [n for n in entry.scoring.charted if now(n) != before.status.get(n)] if before else labels
    )
    names = [name for name in names if name in frame.status]
    parts = [f"{labels.get(name, name)} {_spoken(now(name))}" for name in names]
    return [_sentence("; ".join(parts))] if parts else []


def chosen(entry: Entry, setup: Setup) -> list[str]:
    """Each choice for this run that has an explanation."""
    return [
        f"{option.label.capitalize()} {name}: {words}"
        for option in entry.versions[setup.rules]
        for name, words in option.choices.items()
        if words and name in spelled(setup.chosen.get(option.name, ())).split(", ")
    ]


def creatures(frame: Frame, *, in_full: bool) -> list[str]:
    """All of them; or, after a turn, the nearest and those that are near."""
    gaps = {other: manhattan(frame.you, (other.x, other.y)) for other in frame.others}
    told = [
        _sentence(
            ", ".join([other.kind, *([f"{other.hp} HP"] if other.hp else []), *other.tags])
            + f": {(whereabouts if in_full else bearing)(frame, other.x, other.y)}"
        )
        for rank, other in enumerate(sorted(gaps, key=gaps.__getitem__))
        if in_full or rank == 0 or gaps[other] <= NEAR
    ]
    return told + [f"{len(gaps) - len(told)} more farther off."] * (len(told) < len(gaps))


def things(frame: Frame, found: Iterable[Thing]) -> list[str]:
    nearest = sorted(found, key=lambda thing: manhattan(frame.you, (thing.x, thing.y)))
    return [_sentence(f"{each.name}: {whereabouts(frame, each.x, each.y)}") for each in nearest]


def choices(entry: Entry, frame: Frame) -> list[str]:
    """Where you stand, and what can be done from there."""
    if frame.outcome:
        return []
    x, y = frame.you
    notes = {way: entry.speech.step_note(frame, way) for way in DIRECTIONS if way in frame.legal}
    ways = [f"{way} ({note})" if note else way for way, note in notes.items()]
    if ways:
        return [f"You are at {x} {y}, and can go {', '.join(ways)}."]
    verbs = dict.fromkeys(command.split()[0] for command in frame.legal)
    offers = [_sentence(f"Offer {offer.number}: {_slot(offer)}") for offer in frame.offers]
    return [*offers, f"You are at {x} {y}. Commands now: {', '.join(verbs)}."]


def backpack(entry: Entry, frame: Frame, kind: str | None = None) -> list[str]:
    """Each item, or each of one kind, with the command that uses it."""
    uses = {
        slot: entry.controls.use_command(slot)
        for slot in frame.inventory
        if kind in (None, slot.kind)
    }
    return [
        _sentence(_slot(slot) + (f"; type {use}" if use in frame.legal else ""))
        for slot, use in uses.items()
    ] or [f"You carry no {kind}." if kind else "You carry nothing."]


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
            f"{c} {meaning}" for c, meaning in entry.guide.legend.items() if c in drawn and c != " "
        ),
    ]


def _slot(slot: Slot) -> str:
    family = f" ({slot.group} family)" if slot.group else ""
    return f"{slot.name}{family}, {slot.effect}{', in use' if slot.in_use else ''}"


def _spoken(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{name} for {turns} turns" for name, turns in value.items()]
    if isinstance(value, list):
        return ", ".join(value) or "none"
    return "none" if value is None else str(value)


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."
