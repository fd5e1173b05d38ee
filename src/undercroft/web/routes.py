"""Which address does what. Whatever may block runs in a thread, under its game's lock."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from undercroft import games
from undercroft.storage.errors import Damaged, Newer, StorageError
from undercroft.storage.formats import MEGABYTE
from undercroft.storage.playback import MAX_RECORDING, NotARecording
from undercroft.web import results
from undercroft.web.preferences import Preferences
from undercroft.web.requests import (
    Change,
    Check,
    Deal,
    Move,
    Question,
    Stretch,
    Visit,
    WhichRun,
    body,
    read,
)
from undercroft.web.shelf import Shelf, kept_file
from undercroft.web.table import Table

STATIC = Path(__file__).with_name("static")
# Uploads take turns, so one that stalls must not keep the others waiting for ever.
_UPLOAD_SECONDS = 120

Endpoint = Callable[[Request], Awaitable[Response]]
_STATUS = {ValueError: 400, NotARecording: 400, Damaged: 422, Newer: 409, StorageError: 507}


def application() -> Starlette:
    # On Windows these come from the registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    preferences, shelf = Preferences(), Shelf()
    tables = [Table(entry, preferences) for entry in games.entries()]
    page = (STATIC / "index.html").read_text(encoding="utf-8")

    async def show_page(_: Request, status: int = 200) -> Response:
        # The theme is in the page itself, so that the other one never flashes up.
        return HTMLResponse(page.replace("{theme}", preferences.settings.theme), status)

    async def not_found(request: Request, _: Exception) -> Response:
        if request.url.path.startswith("/api/"):
            return PlainTextResponse("The server has no such route. Reload the page.", 404)
        return await show_page(request, 404)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        yield
        for table in tables:
            async with table.lock:
                table.leave()

    pages = ["/", "/watch/{key}"]
    routes: list[BaseRoute] = [
        Route("/api/catalogue", _endpoint(preferences.catalogue)),
        Route("/api/settings", _endpoint(preferences.change, Change), methods=["POST"]),
        Route("/api/reset-keys", _endpoint(preferences.reset_keys), methods=["POST"]),
        *_recording_routes(shelf),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    for table in tables:
        pages += [f"/{table.entry.name}", f"/scores/{table.entry.name}"]
        routes += _game_routes(table, shelf)
    routes += [Route(path, show_page) for path in pages]
    return Starlette(routes=routes, lifespan=lifespan, exception_handlers={404: not_found})


def _game_routes(table: Table, shelf: Shelf) -> list[Route]:
    def route(method: str, name: str, work: Callable[..., object], shape: Any = None) -> Route:
        endpoint = _endpoint(work, shape, table)
        return Route(f"/api/{table.entry.name}/{name}", endpoint, methods=[method])

    return [
        route("POST", "move", table.move, Move),
        route("POST", "ask", lambda asked: table.ask(asked.question), Question),
        route("POST", "check", table.check, Check),
        route("POST", "visit", table.visit, Visit),
        route("POST", "deal", table.deal, Deal),
        route("GET", "overview", lambda: results.overview(table)),
        route("GET", "scores", lambda stretch: results.leaderboard(table, stretch), Stretch),
        route("GET", "ending", lambda which: results.ending(table, shelf, which), WhichRun),
        route("GET", "review", lambda which: table.find(which.id).review(), WhichRun),
        route("GET", "log", lambda which: results.log(table, which), WhichRun),
    ]


def _recording_routes(shelf: Shelf) -> list[Route]:
    one_at_a_time = asyncio.Lock()

    async def upload(request: Request) -> Response:
        too_large = f"That file is too large: a recording may have {MAX_RECORDING // MEGABYTE} MB."
        async with one_at_a_time:
            try:
                data = await asyncio.wait_for(
                    body(request, MAX_RECORDING, too_large), _UPLOAD_SECONDS
                )
            except TimeoutError:
                return PlainTextResponse("That file took too long to arrive.", 400)
            return await _reply(shelf.accept, data)

    def download(request: Request) -> Response:
        try:
            path = kept_file(request.path_params["key"])
        except NotARecording as error:
            return PlainTextResponse(str(error), 404)
        return FileResponse(path, media_type="application/gzip", filename=path.name)

    return [
        Route("/api/recordings", upload, methods=["POST"]),
        Route("/api/recordings/{key}", _endpoint(shelf.programme)),
        Route("/api/recordings/{key}/frames", _endpoint(shelf.frames, Stretch)),
        Route("/api/recordings/{key}/verdict", _endpoint(shelf.verdict)),
        Route("/api/recordings/{key}/file", download),
    ]


def _endpoint(work: Callable[..., object], shape: Any = None, at: Table | None = None) -> Endpoint:
    """`work` is given what the path holds, and then the request if it has a `shape`."""

    async def respond(request: Request) -> Response:
        given = [*request.path_params.values(), *([await read(request, shape)] if shape else [])]
        if at is None:
            return await _reply(work, *given)
        async with at.lock:
            return await _reply(work, *given)

    return respond


async def _reply(work: Callable[..., object], *given: object) -> Response:
    # An error that left its thread would keep all that the work had read in memory.
    def respond() -> Response:
        try:
            return Response(msgspec.json.encode(work(*given)), media_type="application/json")
        except (ValueError, StorageError) as error:
            status = next(code for kind, code in _STATUS.items() if isinstance(error, kind))
            return PlainTextResponse(str(error), status)

    return await run_in_threadpool(respond)
