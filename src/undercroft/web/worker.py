"""The Api as the static site runs it: in a Web Worker, on files that the worker stores."""

from pathlib import Path
from typing import Protocol

import msgspec

from undercroft.api.endpoints import Api, Response
from undercroft.api.requests import OpenRequest
from undercroft.runs.board_links import editing
from undercroft.storage.formats import MEGABYTE
from undercroft.storage.store import Store

MAX_IMPORT = 1024 * MEGABYTE  # here all files are in memory


class JavaScriptBuffer(Protocol):
    def to_bytes(self) -> bytes: ...


class WorkerApi(Api):
    def __init__(self, folder: str) -> None:
        """It needs no lock: each tab has its own copy of the folder, kept up to date for it."""
        super().__init__(Store(Path(folder), Path(folder)), MAX_IMPORT)

    def answer_buffer(self, name: str, request: JavaScriptBuffer) -> Response:
        status, body = self.answer(name, request.to_bytes())
        if isinstance(body, bytes):
            return Response(status, body)
        with body:
            return Response(status, body.read())


def first_visit(api: Api) -> bytes:
    """For the site's builder: what a new player opens on, and how to read a link's board."""
    session = api.sessions[0]
    editor = editing(session.entry)[1]
    lesson = msgspec.structs.replace(session.open(OpenRequest()), position="")
    words = editor.usual_words.decode()
    return msgspec.json.encode({"lesson": lesson, "usualWords": words, "limits": editor.kit.limits})
