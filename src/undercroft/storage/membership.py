"""The player's place in a league. The file holds their token, so only they may read it."""

import math
import time
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from undercroft.engine.text import printable
from undercroft.storage import files
from undercroft.storage.formats import FORMAT, MEGABYTE, Day, Time, decode
from undercroft.storage.store import Store

MAX_PAUSE = 24 * 60 * 60


class Pause(Struct):
    until: Time
    why: str

    def __post_init__(self) -> None:
        self.why = printable(self.why[:300])

    @property
    def seconds_left(self) -> int:
        """More than any pause can last means that the clock was put back."""
        left = math.ceil(self.until - time.time())
        return left if 0 < left <= MAX_PAUSE else 0


class Membership(Struct):
    """It is stored before the first request, and is `joined` once the server has agreed."""

    server: Annotated[str, Meta(pattern=r"\Ahttps?://[A-Za-z0-9._~%/:\[\]-]{1,300}\Z")]
    token: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{32,128}\Z")]
    since: Day
    joined: bool = False
    group: str = "League"
    name: str = ""  # as the server was last told it
    # By "GAME/DAY", the results that need no more sending: why each was refused, or else "".
    settled: dict[str, str] = {}
    # By a result or a kind of request, for how long the server wants no more of it.
    paused: dict[str, Pause] = {}
    format: int = FORMAT

    def __post_init__(self) -> None:
        self.group = printable(self.group[:60]) or "League"
        self.settled = {result: printable(why[:300]) for result, why in self.settled.items()}

    @property
    def host(self) -> str:
        return host_of(self.server)

    def pause_of(self, what: str) -> Pause | None:
        return pause if (pause := self.paused.get(what)) and pause.seconds_left else None


def host_of(server: str) -> str:
    return server.split("/")[2]


def membership_in(path: Path, data: bytes | None) -> Membership | None:
    return None if data is None else decode(path, data, Membership, MEGABYTE)


def read_membership(store: Store) -> Membership | None:
    """Raises Damaged once the file is set aside."""
    path = store.league_path
    with files.setting_aside(path):
        return membership_in(path, files.read(path, MEGABYTE))


def membership_lock(store: Store) -> AbstractContextManager[object]:
    """It is never held while the league is asked."""
    return store.lock(store.league_path.with_suffix(".lock"))


def write_membership(store: Store, membership: Membership) -> None:
    """The caller holds the lock, and has seen that the file can be read."""
    path = store.league_path
    data = files.read(path, MEGABYTE)
    stored = decode(path, data, dict[str, Any], MEGABYTE) if data else {}  # with later fields
    with files.replacing(path, private=True) as file:
        file.write(msgspec.json.encode(stored | msgspec.structs.asdict(membership)))
    files.sync_folder(path.parent)
