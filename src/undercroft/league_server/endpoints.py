"""What each of the league's routes does. Queries run in threads, and replays in workers."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import Any

from anyio.to_thread import run_sync as in_thread
from msgspec import Struct
from sqlalchemy import select

from undercroft.league import wire
from undercroft.league_server import membership, results, schema
from undercroft.league_server.database import Database
from undercroft.league_server.limits import HOUR, Limits, Rate
from undercroft.league_server.requests import Asked, clean_name
from undercroft.league_server.tables import table
from undercroft.league_server.workers import Workers
from undercroft.runs import start_options

Endpoint = Callable[[Asked], Awaitable[Struct]]


class Endpoints:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._read, self._write = database.read, database.write
        self._limits, self._workers = limits, Workers(limits)
        self._groups = Rate("new groups from your address", limits.groups_an_hour, HOUR)
        self._joins = Rate("tries to join from your address", limits.joins_an_hour, HOUR)
        self._results = Rate("results from you", limits.results_an_hour, HOUR)

    def by_route(self) -> dict[wire.Route[Any], Endpoint]:
        return {
            wire.HEALTH: self.health,
            wire.FOUND: self.found,
            wire.JOIN: self.join,
            wire.GROUP: self.group,
            wire.RENAME: self.rename,
            wire.LEAVE: self.leave,
            wire.REMOVE: self.remove,
            wire.RENEW: self.renew,
            wire.SUBMIT: self.submit,
            wire.TABLE: self.table,
            wire.RUN: self.run,
        }

    async def health(self, _: Asked) -> wire.Done:
        await in_thread(self._read, lambda db: db.scalar(select(schema.groups.c.id).limit(1)))
        return wire.Done()

    async def found(self, asked: Asked) -> wire.Group:
        founding = asked.holding(wire.Founding)
        newcomer, name = self._newcomer(asked, founding.name), clean_name(founding.group)
        self._groups.count(asked.sender)
        return await in_thread(self._write, membership.found, newcomer, name)

    async def join(self, asked: Asked) -> wire.Group:
        joining = asked.holding(wire.Joining)
        newcomer = self._newcomer(asked, joining.name)
        self._joins.count(asked.sender)
        return await in_thread(self._write, membership.join, newcomer, joining.secret)

    async def group(self, asked: Asked) -> wire.Group:
        return await in_thread(self._read, membership.group_of, asked.token_hash)

    async def rename(self, asked: Asked) -> wire.Group:
        name = clean_name(asked.holding(wire.Naming).name)
        return await in_thread(self._write, membership.rename, asked.token_hash, name)

    async def leave(self, asked: Asked) -> wire.Done:
        return await in_thread(self._write, membership.leave, asked.token_hash)

    async def remove(self, asked: Asked) -> wire.Group:
        return await in_thread(self._write, membership.remove, asked.token_hash, asked.member)

    async def renew(self, asked: Asked) -> wire.Group:
        return await in_thread(self._write, membership.renew, asked.token_hash)

    async def submit(self, asked: Asked) -> wire.Receipt:
        token_hash = asked.token_hash
        player = await in_thread(self._read, membership.player_with, token_hash)
        self._results.count(player.id)
        result = await self._workers.judge(asked.holding(wire.Submission), _today())
        return await in_thread(self._write, results.keep, token_hash, result)

    async def table(self, asked: Asked) -> wire.Table:
        which = asked.game, asked.day, _today()
        return await in_thread(self._read, table, asked.token_hash, *which)

    async def run(self, asked: Asked) -> wire.SharedRun:
        which = asked.game, asked.day, asked.member, _today()
        return await in_thread(self._read, results.shared_run, asked.token_hash, *which)

    def _newcomer(self, asked: Asked, name: str) -> membership.Newcomer:
        most = self._limits.newcomers_a_day
        return membership.Newcomer(asked.token_hash, clean_name(name), _today(), most)


def _today() -> date:
    return date.fromisoformat(start_options.today())
