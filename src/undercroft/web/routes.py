"""The server's addresses: the page, its static files, and the Api behind `/api/NAME`."""

import asyncio
import mimetypes
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from undercroft import games
from undercroft.api.endpoints import Api, topic

STATIC = Path(__file__).with_name("static")
# Requests take turns, so one that stalls must not keep the others waiting for ever.
_UPLOAD_SECONDS = 120
_PIECE = 2**20


def application(api: Api) -> Starlette:
    # On Windows these come from the registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def ask(request: Request) -> Response:
        name = request.path_params["name"]
        # The body is read in its turn too, so that twenty large uploads are never held at once.
        async with turns[topic(name) if name in api.endpoints else ""]:
            with suppress(ClientDisconnect, TimeoutError):
                status, body = await _answer(api, name, request)
                if isinstance(body, bytes):
                    return PlainTextResponse(body, status)
                return StreamingResponse(_pieces(body), media_type="application/zip")
        return PlainTextResponse("The request was cut off.", 400)

    async def show_page(request: Request, missing: Exception | None = None) -> Response:
        # The theme is in the page itself, so that the other one never flashes up.
        themed = page.replace("{theme}", api.preferences.settings.theme)
        to_root = "../" * (request.scope["raw_path"].count(b"/") - 1)
        based = themed.replace('<base href="./', f'<base href="./{to_root}')
        return HTMLResponse(based, 404 if missing else 200)

    pages = [
        "/",
        "/you",
        "/league",
        *(f"/league/{name}" for name in games.NAMES),
        *(f"/{page}/{{key}}" for page in ("watch", "review", "challenge")),
        *(f"{at}{name}" for name in games.NAMES for at in ("/", "/scores/", "/ladder/", "/edit/")),
    ]
    routes = [
        Route("/api/{name:path}", ask, methods=["POST"]),
        Mount("/static", StaticFiles(directory=STATIC)),
        *(Route(path, show_page) for path in pages),
    ]
    return Starlette(routes=routes, exception_handlers={404: show_page})


async def _answer(api: Api, name: str, request: Request) -> tuple[int, bytes | IO[bytes]]:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and (refusal := api.too_large(name, int(declared))):
        return refusal
    # It is left open for an import that has questions to ask, and goes when nothing refers to it.
    data = SpooledTemporaryFile(64 * _PIECE)  # noqa: SIM115
    async with asyncio.timeout(_UPLOAD_SECONDS) as limit:
        async for piece in request.stream():
            if refusal := api.too_large(name, data.tell() + len(piece)):
                return refusal
            try:
                data.write(piece)
            except OSError as error:
                return 507, f"There is no room to take that file in: {error.strerror}.".encode()
            limit.reschedule((limit.when() or 0) + len(piece) / _PIECE)  # a second for each MB
    return await run_in_threadpool(api.answer, name, data)


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        yield from iter(lambda: file.read(_PIECE), b"")
