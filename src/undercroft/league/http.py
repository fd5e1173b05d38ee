"""The carrier of the command line, the terminal and the local server: the client's one socket."""

import socket
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection, InvalidURL
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import urlsplit

from undercroft.league.calls import Call, Heard


def carry(call: Call, is_leaving: Callable[[], bool] = lambda: False) -> Heard:
    """A socket's own timeout covers neither a name's look-up nor a drip, so a thread is timed."""
    try:
        address = urlsplit(call.url)
        kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
        connection = kind(address.netloc, timeout=call.seconds + 1)
    except (InvalidURL, ValueError):
        return Heard(0, "that is no address")
    answers: SimpleQueue[Heard] = SimpleQueue()
    Thread(
        target=lambda: answers.put(_exchange(connection, address.path, call)), daemon=True
    ).start()
    deadline = time.monotonic() + call.seconds
    while time.monotonic() < deadline and not is_leaving():
        with suppress(Empty):
            return answers.get(timeout=0.1)
    with suppress(OSError):
        if line := connection.sock:
            line.shutdown(socket.SHUT_RDWR)
    return Heard(0, f"no answer in {call.seconds:g} seconds")


def _exchange(connection: HTTPConnection, path: str, call: Call) -> Heard:
    try:
        with closing(connection):
            connection.request(call.method, path, call.body and call.body.encode(), call.headers)
            with connection.getresponse() as response:
                data = response.read(call.limit + 1)
    except OSError as error:
        return Heard(0, error.strerror or "")
    except (HTTPException, ValueError):
        return Heard(0, "what answers there is no web server")
    body = data.decode(errors="replace") if len(data) <= call.limit else ""
    return Heard(response.status, body, response.getheader("Retry-After"))
