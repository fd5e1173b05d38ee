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


Event = Moved | Attacked | Died | Took | Built | Dueled | Entered
