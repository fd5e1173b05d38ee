"""What the league's server and its clients say to each other, as JSON over HTTP.

A client makes its own token and sends it as `Authorization: Bearer TOKEN`. A token belongs to one
group. Any request can be repeated without harm, and either side passes over unknown fields.
"""

import re
from typing import Annotated, Generic, Literal, TypeVar
from urllib.parse import quote, unquote

from msgspec import Meta, Struct

MAX_BODY = 256 * 1024
MAX_NAME = 24
MAX_GROUP_NAME = 40
MAX_MEMBERS = 50
MAX_DAYS_LATE = 7  # a result is taken until so many days after its own
MAX_BARS = 12
TOKEN = r"[A-Za-z0-9_-]{32,128}"

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Aids = Annotated[list[Annotated[str, Meta(min_length=1, max_length=20)]], Meta(max_length=8)]
Reason = Literal[
    "malformed",  # 400, 404, 405 or 408
    "stranger",  # 401 or 403: the token is in no group. It never was, or it left or was removed.
    "founder",  # 403: only the founder may
    "spoiler",  # 403: play first
    "invitation",  # 404: it is wrong, or was renewed
    "missing",  # 404: there is no such game or run
    "member",  # 409: the token is in another group
    "full",  # 409: the group is
    "second-try",  # 409
    "too-large",  # 413
    "unverified",  # 422: the code is damaged, is no daily run, or its moves give another result
    "slow",  # 422, with `retry_after`: playing it again took too long
    "late",  # 422
    "early",  # 422, with `retry_after`: the day has not begun
    "rules",  # 422, with `retry_after`: the server lacks these rules, until it is upgraded
    "busy",  # 429, with `retry_after`
    "down",  # 503, with `retry_after`
]


class Problem(Struct, frozen=True):
    """The body of every refusal. `message` is a sentence for the player.

    With `retry_after`, which repeats the header Retry-After, the request may succeed in so many
    seconds. Without it, it never will.
    """

    reason: str  # a Reason, or one from a later release
    message: str
    retry_after: int | None = None


class Founding(Struct, frozen=True):
    group: Annotated[str, Meta(min_length=1, max_length=MAX_GROUP_NAME)]
    name: Name


class Joining(Struct, frozen=True):
    secret: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]{1,64}\Z")]
    name: Name


class Naming(Struct, frozen=True):
    name: Name


class Submission(Struct, frozen=True):
    """A first try at a daily run, as a challenge code.

    `aids` adds help that a code does not name, such as "a program". `steps` is only for a run that
    is too long for its code to hold them. It then counts, but cannot be watched.
    """

    code: str
    aids: Aids = []
    steps: list[str] | None = None


class Receipt(Struct, frozen=True):
    """The result is stored. It is not `new` if this very run was there already."""

    game: str
    day: str
    new: bool


class Member(Struct, frozen=True):
    id: int
    name: str
    founder: bool
    you: bool


class Group(Struct, frozen=True):
    """`secret` is that of the invitation. Members are in the order of joining."""

    name: str
    secret: str
    members: list[Member]


class Row(Struct, frozen=True):
    """Equal runs share a `place`. `terms` is empty, unless they were not the day's own."""

    place: int
    member: int
    name: str
    you: bool
    score: int
    outcome: Literal["won", "lost", "abandoned"]
    turns: int
    figures: dict[str, int]
    aids: list[str]
    terms: str
    watchable: bool  # by you, now


class WeekRow(Struct, frozen=True):
    """A day gives a point for playing, and one for each member who stands below you."""

    place: int
    member: int
    name: str
    you: bool
    points: int
    days: int


class Bar(Struct, frozen=True):
    """How many scored from `low` to `high`, both included."""

    low: int
    high: int
    count: int
    you: bool


class Histogram(Struct, frozen=True):
    """Everyone on the server. Your `place` goes by score, below all runs that had no help."""

    bars: list[Bar]
    total: int
    place: int | None


class Table(Struct, frozen=True):
    """One game on one day, best first. `week` runs from `monday` to that day."""

    group: str
    game: str
    day: str
    rows: list[Row]
    absent: list[str]  # the names of the members who have no row
    monday: str
    week: list[WeekRow]
    histogram: Histogram


class SharedRun(Struct, frozen=True):
    code: str


class Done(Struct, frozen=True):
    ok: bool = True


Reply = TypeVar("Reply", bound=Struct)


class Route(Struct, Generic[Reply], frozen=True):
    """`path` follows the server's address. Success is 200 and a `reply`."""

    method: str
    path: str
    reply: type[Reply]


HEALTH = Route("GET", "/health", Done)
FOUND = Route("POST", "/league/1/groups", Group)  # takes a Founding
JOIN = Route("POST", "/league/1/members", Group)  # takes a Joining
GROUP = Route("GET", "/league/1/group", Group)
RENAME = Route("PUT", "/league/1/me", Group)  # takes a Naming
LEAVE = Route("DELETE", "/league/1/me", Done)
REMOVE = Route("DELETE", "/league/1/members/{member}", Group)  # renews the invitation too
RENEW = Route("POST", "/league/1/invitation", Group)
SUBMIT = Route("POST", "/league/1/results", Receipt)  # takes a Submission
TABLE = Route("GET", "/league/1/tables/{game}/{day}", Table)
RUN = Route("GET", "/league/1/tables/{game}/{day}/{member}", SharedRun)

_ADDRESS = r"https?://(?:[A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(?::[0-9]{1,5})?(?:/[A-Za-z0-9._~%/-]*)?"
_LINK = re.compile(rf"({_ADDRESS})#/join/([A-Za-z0-9]{{1,64}})(?:/([A-Za-z0-9._~%-]*[A-Za-z0-9]))?")
_MAX_PASTED = 2000


class Invitation(Struct, frozen=True):
    """The secret stands after the link's #, which a browser sends to no host."""

    server: str  # its address, with no slash at the end
    secret: str

    def link(self, site: str | None = None) -> str:
        """It opens the `site`, if one is given, and then names the server last."""
        if not site or site.rstrip("/") == self.server:
            return f"{self.server}/#/join/{self.secret}"
        return f"{site}#/join/{self.secret}/{quote(self.server, safe='')}"


def read_invitation(text: str) -> Invitation:
    """From a link, or a message that holds one; or a ValueError."""
    if found := _LINK.search(text[:_MAX_PASTED]):
        server = unquote(found[3]) if found[3] else found[1]
        if re.fullmatch(_ADDRESS, server):
            return Invitation(server.rstrip("/"), found[2])
    raise ValueError("That is no invitation. One looks like https://example.org/#/join/SECRET.")
