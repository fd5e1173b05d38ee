"""What happened in a turn, for a front end to animate.

Events tell only what the player saw. Recordings store them, so tags and field names are fixed.
`who` is "you" or a creature's kind.
"""

from msgspec import Struct

from undercroft.engine.grid import Point

YOU = "you"


class _Event(Struct, frozen=True, gc=False, tag_field="event"):
    pass


class Moved(_Event, frozen=True, tag="moved"):
    who: str
    start: Point
    end: Point


class Attacked(_Event, frozen=True, tag="attacked"):
    """A blow from `start` at `end`. A miss has no damage."""

    who: str
    start: Point
    end: Point
    damage: int


class Died(_Event, frozen=True, tag="died"):
    who: str
    at: Point


class Took(_Event, frozen=True, tag="took"):
    who: str
    what: str
    at: Point


class Built(_Event, frozen=True, tag="built"):
    at: Point


class Dueled(_Event, frozen=True, tag="dueled"):
    """Each pair of rolls, yours first. All but the last are ties."""

    who: str
    at: Point
    rolls: tuple[tuple[int, int], ...]


class Entered(_Event, frozen=True, tag="entered"):
    level: int


Event = Moved | Attacked | Died | Took | Built | Dueled | Entered
