"""All that a player can do in a league. Whatever an answer settles is stored at once."""

import os
import time
from collections.abc import Callable
from functools import partial

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from undercroft import games
from undercroft.league import wire
from undercroft.league.addresses import group_name, server_address
from undercroft.league.calls import USUAL_PAUSE, Call, Carrier, LeagueError, reply_in
from undercroft.league.waiting import oldest_day, submission_of, waiting
from undercroft.league.wire import Group, Invitation, Reply, Route
from undercroft.league.words import NO_LEAGUE
from undercroft.runs.manager import RunManager
from undercroft.runs.naming import wants_name
from undercroft.runs.start_options import today
from undercroft.settings.file import load_settings, store_setting
from undercroft.settings.values import checked
from undercroft.storage import files
from undercroft.storage.errors import Damaged, NotARecording
from undercroft.storage.membership import (
    Membership,
    Pause,
    membership_lock,
    read_membership,
    write_membership,
)
from undercroft.storage.scores import Score


class Roster(Struct, frozen=True):
    group: str
    members: list[wire.Member]
    invite: str
    you_founded: bool


class League:
    """Its methods raise LeagueError, ValueError for what the player typed, and StorageError."""

    def __init__(self, manager: RunManager, carry: Carrier, site: str | None = None) -> None:
        """Invitations open the `site`, or else the one in the settings, or else the server."""
        self._manager, self._store, self._carry, self._site = manager, manager.store, carry, site

    @property
    def membership(self) -> Membership | None:
        found = read_membership(self._store) if self._manager.stored else None
        return found if found and found.joined else None

    @property
    def group(self) -> str | None:
        """Its name, as the server gave it on joining."""
        return mine.group if (mine := self.membership) else None

    @property
    def own_name(self) -> str | None:
        return None if wants_name(self._manager) else self._name()

    def found(self, server: str, group: str, name: str | None = None) -> Roster:
        """A `name` becomes the player's own, in the settings."""
        founding = partial(wire.Founding, group_name(group))
        return self._enter(server_address(server), wire.FOUND, founding, name)

    def join(self, invitation: Invitation, name: str | None = None) -> Roster:
        joining = partial(wire.Joining, invitation.secret)
        return self._enter(server_address(invitation.server), wire.JOIN, joining, name)

    def leave(self) -> None:
        self._ask(self._member(), wire.LEAVE)
        self.forget()

    def forget(self) -> None:
        """Leave without telling the server."""
        with membership_lock(self._store):
            files.remove(self._store.league_path)

    def roster(self) -> Roster:
        return self._roster(self._ask(self._member(), wire.GROUP))

    def renew(self) -> Roster:
        return self._roster(self._ask(self._member(), wire.RENEW))

    def remove(self, member: int) -> Roster:
        return self._roster(self._ask(self._member(), wire.REMOVE, member=member))

    def table(self, game: str, day: str) -> wire.Table:
        return self._ask(self._member(), wire.TABLE, game=game, day=day)

    def tables_played(self, day: str) -> dict[str, wire.Table]:
        """By a game's name, those that this player's result of that day has gone to."""
        sent = self._member().settled
        return {game: self.table(game, day) for game in games.NAMES if f"{game}/{day}" in sent}

    def code_of(self, game: str, day: str, member: int) -> str:
        return self._ask(self._member(), wire.RUN, game=game, day=day, member=member).code

    def waiting(self) -> dict[str, Score]:
        return waiting(self._manager, mine) if (mine := self.membership) else {}

    def send(self) -> None:
        """Send the results that wait, and the player's name if it has changed."""
        mine = self._member()
        for key, score in waiting(self._manager, mine).items():
            if not mine.pause_of(key):
                self._submit(mine, key, score)
        if (name := self._name()) != mine.name:
            self._ask(mine, wire.RENAME, wire.Naming(name))
            self._change(mine, lambda now: replace(now, name=name))

    def _submit(self, mine: Membership, key: str, score: Score) -> None:
        refusal = ""
        try:
            self._ask(mine, wire.SUBMIT, submission_of(self._store, score))
        except LeagueError as error:
            if error.reason in (None, "busy", "down", "stranger"):  # the next would fare no better
                raise
            if error.pause or error.reason == "malformed":
                self._pause(mine, key, error)
                return
            refusal = str(error)
        except (Damaged, NotARecording, ValueError):
            refusal = "Its recording is missing or damaged."

        def settle(now: Membership) -> Membership:
            recent = {k: why for k, why in now.settled.items() if k[-10:] >= oldest_day()}
            return replace(now, settled=recent | {key: refusal})

        self._change(mine, settle)

    def _enter(
        self, server: str, route: Route[Group], request: Callable[[str], Struct], name: str | None
    ) -> Roster:
        with membership_lock(self._store):
            mine = read_membership(self._store)
            if mine and mine.joined and mine.server != server:
                raise ValueError(f"You are in a group at {mine.host}. Leave it first.")
            if name and name.strip():
                store_setting(self._store, "name", checked("name", name))
            # A try whose answer was lost is repeated with its token, and so makes no second member.
            if not mine or mine.server != server:
                mine = Membership(server, os.urandom(32).hex(), today())
                write_membership(self._store, mine)
        joined = partial(replace, joined=True, since=mine.since if mine.joined else today())
        try:
            group = self._ask(mine, route, request(self._name()))
        except LeagueError as error:
            if error.reason == "member":  # such a try had got through
                self._change(mine, joined)
            raise
        called = next((member.name for member in group.members if member.you), "")
        self._change(mine, partial(joined, group=group.name, name=called, settled={}))
        return self._roster(group)

    def _roster(self, group: Group) -> Roster:
        site = self._site or load_settings(self._store).site
        invite = Invitation(self._member().server, group.secret).link(site)
        founded = any(member.you and member.founder for member in group.members)
        return Roster(group.name, group.members, invite, founded)

    def _ask(
        self, mine: Membership, route: Route[Reply], request: Struct | None = None, **parts: object
    ) -> Reply:
        kind = f"{route.method} {route.path}"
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
            if error.pause and error.reason in (None, "busy", "down"):
                self._pause(mine, kind, error)
            raise

    def _pause(self, mine: Membership, what: str, error: LeagueError) -> None:
        new = Pause(time.time() + (error.pause or USUAL_PAUSE), error.why)

        def pause(now: Membership) -> Membership:
            running = {name: each for name, each in now.paused.items() if each.seconds_left}
            return replace(now, paused=running | {what: new})

        self._change(mine, pause)

    def _change(self, mine: Membership, change: Callable[[Membership], Membership]) -> None:
        """Unless another window has left the group meanwhile."""
        with membership_lock(self._store):
            if (now := read_membership(self._store)) and now.token == mine.token:
                write_membership(self._store, change(now))

    def _member(self) -> Membership:
        if mine := self.membership:
            return mine
        raise LeagueError(NO_LEAGUE, "stranger")

    def _name(self) -> str:
        return load_settings(self._store).name[: wire.MAX_NAME]
