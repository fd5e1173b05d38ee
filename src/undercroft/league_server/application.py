"""The league as a web application: its routes, its log, and any site beside it."""

import logging
import mimetypes
import time
from pathlib import Path
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from undercroft.league import wire
from undercroft.league_server import requests
from undercroft.league_server.database import FAILURES, Database, cause_of
from undercroft.league_server.endpoints import Endpoint, Endpoints
from undercroft.league_server.limits import MINUTE, Limits, Rate
from undercroft.league_server.refusal import Refusal

log = logging.getLogger(__name__)

_WELCOME = """This is an Undercroft league.

If an invitation brought you here, copy the whole link, and paste it into Undercroft or run

    undercroft league join LINK
"""


def application(database: Database, limits: Limits, site: Path | None = None) -> ASGIApp:
    rate = Rate("requests from your address", limits.requests_a_minute, MINUTE)

    def routed(route: wire.Route[Any], endpoint: Endpoint) -> Route:
        async def answer(request: Request) -> Response:
            start, reason = time.perf_counter(), "ok"
            try:
                asked = await requests.read(request, limits.body_seconds)
                rate.count(asked.sender)
                response = _json(200, await _or_down(endpoint, asked))
            except Refusal as refusal:
                response, reason = _refused(refusal), refusal.reason
            # The route's pattern and not its path, so that nothing a stranger sent is logged.
            what = route.method, route.path, response.status_code, reason
            log.info("%s %s %d %s %.0f ms", *what, 1000 * (time.perf_counter() - start))
            return response

        return Route(route.path, answer, methods=[route.method])

    routes = [routed(*each) for each in Endpoints(database, limits).by_route().items()]
    app = Starlette(routes=[*routes, _front(site)], exception_handlers={HTTPException: _unrouted})
    app.router.redirect_slashes = False
    # Any page may call: a token is sent on purpose, and never rides along as a cookie would.
    return CORSMiddleware(
        app,
        allow_origins=["*"],
        allow_methods=["GET", "POST", "PUT", "DELETE"],
        allow_headers=["Authorization"],
        allow_private_network=True,
        expose_headers=["Retry-After"],
        max_age=7200,
    )


async def _or_down(endpoint: Endpoint, asked: requests.Asked) -> msgspec.Struct:
    try:
        return await endpoint(asked)
    except FAILURES as error:
        log.error("The database failed: %s", cause_of(error))
        raise Refusal(503, "down", "The server cannot use its database just now.", 10) from None


def _json(status: int, body: msgspec.Struct) -> Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(msgspec.json.encode(body), status, headers, "application/json")


def _refused(refusal: Refusal) -> Response:
    problem = wire.Problem(refusal.reason, refusal.message, refusal.retry_after)
    response = _json(refusal.status, problem)
    if refusal.retry_after is not None:
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


async def _unrouted(_: Request, error: Any) -> Response:
    return _refused(Refusal(error.status_code, "malformed", "The league has no such route."))


def _front(site: Path | None) -> BaseRoute:
    if site is None:
        return Route("/", PlainTextResponse(_WELCOME))
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    return Mount("/", GZipMiddleware(_Site(directory=site, html=True), compresslevel=5))


class _Site(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        """A browser asks each time whether a file has changed, so a new build shows at once."""
        response = super().file_response(*arguments, **options)
        response.headers["Cache-Control"] = "no-cache"
        return response
