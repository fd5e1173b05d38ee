"""The Api as the static site runs it: in a Web Worker, on files that the worker stores."""

from pathlib import Path
from typing import Protocol

from undercroft.api.endpoints import Api, Response
from undercroft.storage.store import Store


class JavaScriptBuffer(Protocol):
    def to_bytes(self) -> bytes: ...


class WorkerApi(Api):
    def __init__(self, folder: str) -> None:
        """It needs no lock: each tab has its own copy of the folder, kept up to date for it."""
        super().__init__(Store(Path(folder), Path(folder)))

    def answer_buffer(self, name: str, request: JavaScriptBuffer) -> Response:
        return self.answer(name, request.to_bytes())
