"""Asking a member's own server, with their token, and no sooner than it has asked us to."""

import time
from collections.abc import Callable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from undercroft.league.calls import Call, Carrier, LeagueError, reply_in
from undercroft.league.wire import Reply, Route
from undercroft.storage.membership import (
    Membership,
    Pause,
    membership_lock,
    read_membership,
    write_membership,
)
from undercroft.storage.store import Store


class Connection:
    def __init__(self, store: Store, carry: Carrier, membership: Membership) -> None:
        self.store, self._carry, self.membership = store, carry, membership

    def ask(self, route: Route[Reply], request: Struct | None = None, **parts: object) -> Reply:
        mine, kind = self.membership, f"{route.method} {route.path}"
        if pause := mine.pause_of(kind):
            raise LeagueError(pause.why, "busy", pause.seconds_left)
        headers = {"Authorization": f"Bearer {mine.token}", "Content-Type": "application/json"}
        body = msgspec.json.encode(request).decode() if request else None
        url = mine.server + route.path.format(**parts)
        heard = self._carry(Call(route.method, url, headers, body))
        unechoed = replace(heard, body=heard.body.replace(mine.token, "..."))
        try:
            return reply_in(unechoed, route.reply, mine.host)
        except LeagueError as error:
            if error.pause and error.reason in ("busy", "down"):
                self.pause(kind, error.pause, error.why)
            raise

    def pause(self, what: str, seconds: int, why: str) -> None:
        def with_pause(now: Membership) -> Membership:
            running = {name: each for name, each in now.paused.items() if each.seconds_left}
            return replace(now, paused=running | {what: Pause(time.time() + seconds, why)})

        self.change(with_pause)

    def change(self, change: Callable[[Membership], Membership]) -> None:
        """Store a change to the membership, unless another window has ended it meanwhile."""
        with membership_lock(self.store):
            if (now := read_membership(self.store)) and now.token == self.membership.token:
                write_membership(self.store, change(now))
