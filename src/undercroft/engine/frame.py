"""A Frame is all that the player may know. Recordings store it, so its field names are fixed."""

from typing import Literal

from msgspec import Struct

from undercroft.engine.bounds import Amount
from undercroft.engine.events import Coordinate, Event, Spot

Outcome = Literal["won", "lost"]
Status = dict[str, Amount | float | str | list[str] | dict[str, Amount] | None]


class Other(Struct, frozen=True, gc=False, omit_defaults=True):
    """A creature in sight. `ground` is the map character that it hides."""

    kind: str
    x: Coordinate
    y: Coordinate
    hp: Amount | None = None
    max_hp: Amount | None = None
    ground: str = "."
    tags: tuple[str, ...] = ()


class Thing(Struct, frozen=True, gc=False, omit_defaults=True):
    """Something on the known map that is worth a name: an item, a locked door, the exit.

    `amount` is an item's damage, healing, gain or worth.
    """

    kind: str
    x: Coordinate
    y: Coordinate
    name: str
    colour: str | None = None
    amount: Amount = 0


class Slot(Struct, frozen=True, gc=False, omit_defaults=True):
    """An item that is carried or on offer. `number` is the one that commands take.

    `amount` is its damage, healing or gain, and `stat` the name in the status that it raises.
    """

    kind: str
    number: Amount
    name: str
    effect: str
    in_use: bool = False
    amount: Amount = 0
    stat: str | None = None


class Refusal(Struct, frozen=True, gc=False):
    """Why a tile cannot be chosen."""

    x: Coordinate
    y: Coordinate
    reason: str


class Frame(Struct, frozen=True, kw_only=True):
    game: str
    seed: str
    turn: Amount
    outcome: Outcome | None
    map: list[str]
    you: Spot
    ground: str = "."
    others: list[Other]
    things: list[Thing] = []
    marks: dict[str, tuple[Spot, ...]] = {}
    refusals: list[Refusal] = []
    status: Status
    inventory: list[Slot] = []
    offers: list[Slot] = []
    messages: list[str]
    events: list[Event] = []
    legal: list[str]


def figure(frame: Frame, name: str) -> int:
    """A whole number from the status; 0 if absent, as it may be in a shared recording."""
    value = frame.status.get(name)
    return value if isinstance(value, int) else 0
