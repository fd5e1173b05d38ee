"""Everything that the page may ask, by name."""

import io
from functools import partial
from typing import IO, Any, NamedTuple, cast

import msgspec

from undercroft import games
from undercroft.api import editor, ladder, requests, results, reviewing
from undercroft.api.challenges import introduce
from undercroft.api.game_session import GameSession
from undercroft.api.league import league_endpoints
from undercroft.api.preferences import Preferences
from undercroft.api.recording_cache import RecordingCache
from undercroft.api.requests import MAX_REQUEST, Endpoint
from undercroft.api.transfer import Transfer
from undercroft.engine.text import printable, quoted
from undercroft.league.calls import Carrier
from undercroft.runs.manager import RunManager
from undercroft.stats.record import record_of
from undercroft.storage.errors import Damaged, NotARecording, StorageError, TooNew
from undercroft.storage.formats import MAX_RECORDING, MEGABYTE
from undercroft.storage.store import Store

MAX_IMPORT = 64 * 1024 * MEGABYTE
_STATUS = {ValueError: 400, NotARecording: 400, Damaged: 422, TooNew: 409, StorageError: 507}


class Response(NamedTuple):
    """With status 200, JSON or a file. With any other of HTTP's, a message for the player."""

    status: int
    body: bytes | IO[bytes]


class Api:
    """Requests whose names share a `topic` must take turns. Others may run side by side."""

    def __init__(
        self, store: Store, max_import: int = MAX_IMPORT, carry: Carrier | None = None
    ) -> None:
        """With nothing to `carry` its calls to a league, it asks the page to."""
        self.preferences = preferences = Preferences(store)
        recordings = RecordingCache(store)
        self.sessions = [
            GameSession(store, entry, preferences, recordings) for entry in games.entries()
        ]
        manager = RunManager(store)
        transfer = Transfer(manager)
        self.endpoints = {
            "daily/calendar": Endpoint(partial(results.days, manager), requests.DaysRequest),
            "stats/record": Endpoint(partial(record_of, manager)),
            "challenge/open": Endpoint(partial(introduce, manager), requests.CodeRequest),
            **league_endpoints(manager, carry),
            "data/export": Endpoint(transfer.export),
            "data/import": Endpoint(transfer.take_in, IO, max_import),
            "progress/data": Endpoint(transfer.progress),
            "data/replace": Endpoint(transfer.answer, requests.ReplaceRequest),
            "settings/catalogue": Endpoint(preferences.catalogue),
            "settings/change": Endpoint(preferences.change, requests.SettingRequest),
            "settings/reset-keys": Endpoint(preferences.reset_keys),
            "recordings/upload": Endpoint(recordings.upload, bytes, MAX_RECORDING),
            "recordings/summary": Endpoint(recordings.summary, requests.RecordingRequest),
            "recordings/frames": Endpoint(recordings.frames, requests.FramesRequest),
            "recordings/verify": Endpoint(recordings.verify, requests.RecordingRequest),
            "recordings/file": Endpoint(recordings.file, requests.RecordingRequest),
            **reviewing.endpoints(recordings),
        }
        for session in self.sessions:
            of_game = {
                "open": Endpoint(session.open, requests.OpenRequest),
                "start": Endpoint(session.start, requests.StartRequest),
                "move": Endpoint(session.move, requests.MoveRequest),
                "check": Endpoint(session.check, requests.CheckRequest),
                "ask": Endpoint(session.ask, requests.QuestionRequest),
                "overview": Endpoint(partial(results.overview, session)),
                "scores": Endpoint(partial(results.scores, session), requests.PageRequest),
                "ending": Endpoint(
                    partial(results.ending, session, recordings), requests.EndingRequest
                ),
                "name": Endpoint(partial(results.name, session), requests.NameRequest),
                "review": Endpoint(partial(results.review, session), requests.RunRequest),
                "log": Endpoint(partial(results.log, session), requests.RunRequest),
                **ladder.endpoints(session),
                **editor.endpoints(session.entry),
            }
            self.endpoints |= {f"{session.entry.name}/{n}": each for n, each in of_game.items()}

    def too_large(self, name: str, size: int) -> Response | None:
        """The refusal of a request of so many bytes, which a transport then need not read."""
        limit = self.endpoints[name].limit if name in self.endpoints else MAX_REQUEST
        words = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // 1024} kB"
        return (
            Response(413, f"That is too large: the limit is {words}.".encode())
            if size > limit
            else None
        )

    def answer(self, name: str, request: bytes | IO[bytes] = b"{}") -> Response:
        if name not in self.endpoints:
            return Response(404, f"There is no request {quoted(name)}. Reload the page.".encode())
        file = io.BytesIO(request) if isinstance(request, bytes) else request
        if refusal := self.too_large(name, file.seek(0, io.SEEK_END)):
            return refusal
        answer, shape, _ = self.endpoints[name]
        try:
            reply = answer(_read(file, shape)) if shape else answer()
        except (ValueError, StorageError) as error:
            status = next(code for kind, code in _STATUS.items() if isinstance(error, kind))
            return Response(status, str(error).encode())
        if isinstance(reply, bytes) or hasattr(reply, "read"):
            return Response(200, cast(bytes | IO[bytes], reply))
        return Response(200, msgspec.json.encode(reply))

    def close(self) -> list[str]:
        """Try once more to save, and give the title of each game whose last moves are lost."""
        return [session.entry.title for session in self.sessions if not session.leave()]


def topic(name: str) -> str:
    return name.partition("/")[0]


def _read(file: IO[bytes], shape: Any) -> object:
    file.seek(0)
    if shape is IO:
        return file
    request = file.read()
    try:
        return request if shape is bytes else msgspec.json.decode(request, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ValueError(f"The request is malformed: {printable(str(error))[:160]}.") from error
