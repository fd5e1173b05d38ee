"""What happened in a turn, for a front end to animate.

Events tell only what the player saw. Recordings store them, so tags and field names are fixed.
`who` is "you" or a creature's kind.
"""

from typing import Annotated

from msgspec import Meta, Struct

from undercroft.engine.bounds import Amount

YOU = "you"

# Bounds are checked when a recording is read, and cost nothing in play.
Coordinate = Annotated[int, Meta(ge=0, lt=128)]
Spot = tuple[Coordinate, Coordinate]
Pips = Annotated[int, Meta(ge=1, le=6)]


class _Event(Struct, frozen=True, gc=False, tag_field="event"):
    pass


class Moved(_Event, frozen=True, tag="moved"):
    who: str
    start: Spot
    end: Spot


class Attacked(_Event, frozen=True, tag="attacked"):
    """A blow from `start` at `end`. A miss has no damage."""

    who: str
    start: Spot
    end: Spot
    damage: Amount


class Died(_Event, frozen=True, tag="died"):
    who: str
    at: Spot


class Took(_Event, frozen=True, tag="took"):
    who: str
    what: str
    at: Spot


class Built(_Event, frozen=True, tag="built"):
    at: Spot


class Dueled(_Event, frozen=True, tag="dueled"):
    """Each pair of rolls, yours first. All but the last are ties."""

    who: str
    at: Spot
    rolls: Annotated[tuple[tuple[Pips, Pips], ...], Meta(min_length=1)]


class Entered(_Event, frozen=True, tag="entered"):
    level: Amount


class Began(_Event, frozen=True, tag="began"):
    """The events after this one belong to another part of the turn, or of the game."""

    part: str


class Carried(_Event, frozen=True, tag="carried"):
    """A move that is no step. `how` is a word such as "push" or "blink"."""

    who: str
    start: Spot
    end: Spot
    how: str


class Marked(_Event, frozen=True, tag="marked"):
    """A blow was wound up, and will land on these tiles."""

    who: str
    at: Spot
    tiles: tuple[Spot, ...]
    damage: Amount


class Landed(_Event, frozen=True, tag="landed"):
    """A blow from `at` came down on these tiles."""

    who: str
    at: Spot
    tiles: tuple[Spot, ...]
    damage: Amount


class Hurt(_Event, frozen=True, tag="hurt"):
    who: str
    at: Spot
    damage: Amount
    by: str


class Healed(_Event, frozen=True, tag="healed"):
    who: str
    at: Spot
    amount: Amount
    by: str


class Affected(_Event, frozen=True, tag="affected"):
    """`how` is a word such as "staggered"."""

    who: str
    at: Spot
    how: str


class Used(_Event, frozen=True, tag="used"):
    """You used something, standing at `start` and aiming at `end`."""

    what: str
    start: Spot
    end: Spot


Event = (
    Moved | Attacked | Died | Took | Built | Dueled | Entered
    | Began | Carried | Marked | Landed | Hurt | Healed | Affected | Used
)  # fmt: skip
