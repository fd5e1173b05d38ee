"""All that a player can do in a league. Whatever an answer settles is stored at once."""

import os
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from undercroft import games
from undercroft.league import wire
from undercroft.league.addresses import group_name, server_address
from undercroft.league.calls import Carrier, LeagueError
from undercroft.league.connection import Connection
from undercroft.league.waiting import send_results, waiting
from undercroft.league.wire import Group, Invitation, Route
from undercroft.league.words import NO_LEAGUE
from undercroft.runs.manager import RunManager
from undercroft.runs.naming import wants_name
from undercroft.runs.start_options import today
from undercroft.settings.file import load_settings, store_setting
from undercroft.settings.values import checked
from undercroft.storage import files
from undercroft.storage.membership import (
    Membership,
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
        self._connection().ask(wire.LEAVE)
        self.forget()

    def forget(self) -> None:
        """Leave without telling the server."""
        with membership_lock(self._store):
            files.remove(self._store.league_path)

    def roster(self) -> Roster:
        return self._roster(self._connection().ask(wire.GROUP))

    def renew(self) -> Roster:
        return self._roster(self._connection().ask(wire.RENEW))

    def remove(self, member: int) -> Roster:
        return self._roster(self._connection().ask(wire.REMOVE, member=member))

    def table(self, game: str, day: str) -> wire.Table:
        return self._connection().ask(wire.TABLE, game=game, day=day)

    def tables_played(self, day: str) -> dict[str, wire.Table]:
        """By a game's name, those that this player's result of that day has gone to."""
        sent = self._connection().membership.settled
        return {game: self.table(game, day) for game in games.NAMES if f"{game}/{day}" in sent}

    def code_of(self, game: str, day: str, member: int) -> str:
        return self._connection().ask(wire.RUN, game=game, day=day, member=member).code

    def waiting(self) -> dict[str, Score]:
        return waiting(self._manager, mine) if (mine := self.membership) else {}

    def send(self) -> None:
        """Send the results that wait, and the player's name if it has changed."""
        connection, name = self._connection(), self._name()
        send_results(connection, self.waiting())
        if name != connection.membership.name:
            connection.ask(wire.RENAME, wire.Naming(name))
            connection.change(partial(replace, name=name))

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
        connection = Connection(self._store, self._carry, mine)
        joined = partial(replace, joined=True, since=mine.since if mine.joined else today())
        try:
            group = connection.ask(route, request(self._name()))
        except LeagueError as error:
            if error.reason == "member":  # such a try had got through
                connection.change(joined)
            raise
        called = next((member.name for member in group.members if member.you), "")
        connection.change(partial(joined, group=group.name, name=called, settled={}))
        return self._roster(group)

    def _roster(self, group: Group) -> Roster:
        site = self._site or load_settings(self._store).site
        invite = Invitation(self._connection().membership.server, group.secret).link(site)
        founded = any(member.you and member.founder for member in group.members)
        return Roster(group.name, group.members, invite, founded)

    def _connection(self) -> Connection:
        if mine := self.membership:
            return Connection(self._store, self._carry, mine)
        raise LeagueError(NO_LEAGUE, "stranger")

    def _name(self) -> str:
        return load_settings(self._store).name
