"""A Frame is all that the player may know. Recordings store it, so its field names are fixed."""

from typing import Literal

from msgspec import Struct

from undercroft.engine.bounds import Amount
from undercroft.engine.events import Coordinate, Event, Spot

Outcome = Literal["won", "lost"]
Status = dict[str, Amount | float | str | list[str] | dict[str, Amount] | None]


class Threat(Struct, frozen=True, gc=False):
    """Tiles where ending your move costs `damage`. `kind` says why."""

    kind: str
    damage: Amount
    tiles: tuple[Spot, ...]


class Other(Struct, frozen=True, gc=False, omit_defaults=True):
    """A creature in sight. `ground` is the map character that it hides.

    Where a game announces its enemies' moves, `intent` is a word for the next one, `rest` the
    turns that it will sit out, and `beat` its place in its cycle of attacks. For a player, `doing`
    has the intent in words, and `name` tells it from a twin.
    """

    kind: str
    x: Coordinate
    y: Coordinate
    hp: Amount | None = None
    max_hp: Amount | None = None
    ground: str = "."
    tags: tuple[str, ...] = ()
    id: Amount | None = None
    intent: str | None = None
    threats: tuple[Threat, ...] = ()
    rest: Amount = 0
    beat: Amount = 0
    facing: str | None = None
    doing: str | None = None
    name: str | None = None


class Thing(Struct, frozen=True, gc=False, omit_defaults=True):
    """Something on the known map that is worth a name: an item, a locked door, the exit.

    `amount` is an item's damage, healing, gain or worth. `group` is the family of its kind.
    """

    kind: str
    x: Coordinate
    y: Coordinate
    name: str
    colour: str | None = None
    amount: Amount = 0
    group: str | None = None
    price: Amount = 0


class Slot(Struct, frozen=True, gc=False, omit_defaults=True):
    """An item that is carried or on offer. `number` is the one that commands take.

    `amount` is its damage, healing or gain, and `stat` the name in the status that it raises.
    Using one that is `aimed` takes a direction.
    """

    kind: str
    number: Amount
    name: str
    effect: str
    in_use: bool = False
    amount: Amount = 0
    stat: str | None = None
    aimed: bool = False
    group: str | None = None  # the family of its kind


class SeenRoom(Struct, frozen=True, gc=False):
    """A room's floor, with the kinds of the enemies and of the things that are in it."""

    x: Coordinate
    y: Coordinate
    width: Coordinate
    height: Coordinate
    kind: str
    pack: tuple[str, ...]
    prize: tuple[str, ...]
    fighting: bool


class Refusal(Struct, frozen=True, gc=False):
    """Why a tile cannot be chosen."""

    x: Coordinate
    y: Coordinate
    reason: str


class Arrival(Struct, frozen=True, gc=False):
    """In how many turns you could be on a tile that is raced for, and your rival will be."""

    x: Coordinate
    y: Coordinate
    you: Amount
    rival: Amount


class Frame(Struct, frozen=True, kw_only=True):
    # In every game.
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
    status: Status
    messages: list[str]
    events: list[Event] = []
    legal: list[str]
    # Where there are items.
    inventory: list[Slot] = []
    offers: list[Slot] = []
    # Where fights are announced.
    rooms: list[SeenRoom] = []
    hazards: list[Threat] = []
    forecast: dict[str, Amount] = {}
    moves: dict[str, str] = {}  # each command of the forecast, in words
    # Where tiles are chosen and raced for.
    refusals: list[Refusal] = []
    arrivals: list[Arrival] = []


def figure(frame: Frame, name: str) -> int:
    """A whole number from the status; 0 if absent, as it may be in a shared recording."""
    value = frame.status.get(name)
    return value if isinstance(value, int) else 0


def listed(frame: Frame, name: str) -> list[str]:
    """A list from the status; empty if absent."""
    value = frame.status.get(name)
    return value if isinstance(value, list) else []
