"""The league, for the page.

On the static site Python has no network. There a reply may be a `call` for the page to make, after
which it repeats the request with what it has `heard`, until no call is left.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from msgspec import Struct

from undercroft import games
from undercroft.api.requests import Endpoint, Request
from undercroft.league import words
from undercroft.league.addresses import server_address
from undercroft.league.calls import Call, Carrier, Heard
from undercroft.league.client import League, Roster
from undercroft.league.standing import Places, Standing, places_in, send_and_report, standing_in
from undercroft.league.wire import read_invitation
from undercroft.runs.manager import RunManager
from undercroft.storage.formats import MEGABYTE, Day
from undercroft.storage.membership import host_of

_MAX_REQUEST = 32 * MEGABYTE  # a week of results that waited, each with its answer


class LeagueRequest(Request, kw_only=True):
    site: str | None = None
    heard: tuple[tuple[Call, Heard], ...] = ()


class FoundRequest(LeagueRequest):
    server: str
    group: str
    name: str


class JoinRequest(LeagueRequest):
    invitation: str
    name: str = ""


class TableRequest(LeagueRequest):
    game: str
    day: Day


class RowRequest(TableRequest):
    member: int


class MemberRequest(LeagueRequest):
    member: int


class Belonging(Struct):
    """The player's `group` and `name`, if they have any, and what to say before a change."""

    group: str | None
    name: str | None
    about: str = words.ABOUT
    leaving: str = words.LEAVING
    if_forgotten: str = words.IF_FORGOTTEN
    renewing: str = words.RENEWING
    removing: str = words.REMOVING


class JoinOffer(Struct):
    host: str
    terms: str


class _Unheard(Exception):
    """Its argument is the Call."""


def league_endpoints(manager: RunManager, carry: Carrier | None) -> dict[str, Endpoint]:
    """Those named `membership` call nobody, and so need not wait for those that do."""

    def endpoint(answer: Callable[[League, Any], object], shape: type = LeagueRequest) -> Endpoint:
        @wraps(answer)
        def answering(request: LeagueRequest) -> object:
            league = League(manager, carry or _as_heard(request), request.site)
            try:
                return answer(league, request)
            except _Unheard as unheard:
                return {"call": unheard.args[0]}

        return Endpoint(answering, shape, _MAX_REQUEST)

    return {
        "membership/show": endpoint(_belonging),
        "membership/offer": endpoint(_offer, JoinRequest),
        "membership/forget": endpoint(_forget),
        "league/found": endpoint(_found, FoundRequest),
        "league/join": endpoint(_join, JoinRequest),
        "league/leave": endpoint(_leave),
        "league/roster": endpoint(_roster),
        "league/renew": endpoint(_renew),
        "league/remove": endpoint(_remove, MemberRequest),
        "league/send": endpoint(_send),
        "league/places": endpoint(_places),
        "league/standing": endpoint(_standing, TableRequest),
        "league/code": endpoint(_code, RowRequest),
    }


def _as_heard(request: LeagueRequest) -> Carrier:
    def carry(call: Call) -> Heard:
        for made, heard in request.heard:
            if made == call:
                return heard
        raise _Unheard(call)

    return carry


def _belonging(league: League, request: LeagueRequest) -> Belonging:
    return Belonging(league.group, league.own_name)


def _offer(league: League, request: JoinRequest) -> JoinOffer:
    server = server_address(read_invitation(request.invitation).server)
    return JoinOffer(host_of(server), words.terms_of_joining(server))


def _forget(league: League, request: LeagueRequest) -> None:
    league.forget()


def _found(league: League, request: FoundRequest) -> Roster:
    return league.found(request.server, request.group, request.name)


def _join(league: League, request: JoinRequest) -> Roster:
    return league.join(read_invitation(request.invitation), request.name)


def _leave(league: League, request: LeagueRequest) -> None:
    league.leave()


def _roster(league: League, request: LeagueRequest) -> Roster:
    return league.roster()


def _renew(league: League, request: LeagueRequest) -> Roster:
    return league.renew()


def _remove(league: League, request: MemberRequest) -> Roster:
    return league.remove(request.member)


def _send(league: League, request: LeagueRequest) -> list[str]:
    return send_and_report(league)


def _places(league: League, request: LeagueRequest) -> Places:
    return places_in(league)


def _standing(league: League, request: TableRequest) -> Standing | None:
    return standing_in(league, games.entry(request.game), request.day)


def _code(league: League, request: RowRequest) -> str:
    return league.code_of(games.entry(request.game).name, request.day, request.member)
