"""Listening on a port, saying where, and serving until Ctrl-C."""

import errno
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress

import uvicorn

from undercroft.api.endpoints import Api
from undercroft.engine.text import quoted
from undercroft.league.http import carry
from undercroft.storage.store import Store
from undercroft.web.guard import Access, Guard
from undercroft.web.routes import application

_SHUTDOWN_SECONDS = 2


def serve(store: Store, host: str, port: int, open_browser: bool) -> None:
    """Raises OSError, with a message for the player, if it cannot listen there."""
    with listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        api = Api(store, carry=lambda call: carry(call, lambda: server.should_exit))
        access = Access.at(host, address, port)
        config = uvicorn.Config(
            Guard(application(api), access),
            ws="none",
            log_level="error",
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        server: uvicorn.Server = uvicorn.Server(config)
        # A request that the shutdown cuts off is no fault, but uvicorn logs a traceback for it.
        logging.getLogger("uvicorn.error").addFilter(lambda _: not server.should_exit)
        with suppress(KeyboardInterrupt):
            print(access.link, flush=True)
            print("Undercroft is ready. Ctrl-C stops it.", file=sys.stderr)
            if open_browser:  # some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=(access.link,), daemon=True).start()
            server.run([listener])
    for title in api.close():
        print(f"The last moves of {title} could not be saved.", file=sys.stderr)


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError, with a message for the player."""
    if not 0 <= port <= 65535:
        raise OSError(f"There is no port {port}. Give --port from 1 to 65535, or 0 for a free one.")
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise OSError(_not_here(host)) from error
    family, kind, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    try:
        # asyncio sends small replies at once only on a socket that names its protocol.
        with ExitStack() as on_failure:
            listener = on_failure.enter_context(socket.socket(family, kind, socket.IPPROTO_TCP))
            if sys.platform != "win32":  # there it would let two servers share the port
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind(address)
            listener.listen()
            on_failure.pop_all()
            return listener
    except OSError as error:
        raise OSError(_trouble(error, host, port)) from error


def _trouble(error: OSError, host: str, port: int) -> str:
    cure = "Choose another with --port N, or a free one with --port 0."
    match error.errno:
        case errno.EADDRINUSE:
            return f"Port {port} is in use, perhaps by another Undercroft. {cure}"
        case errno.EADDRNOTAVAIL | errno.EAFNOSUPPORT:
            return _not_here(host)
    return f"Cannot listen on port {port}: {error.strerror}. {cure}"


def _not_here(host: str) -> str:
    return (
        f"{quoted(host)} is no address of this machine. Give --host one that is, or leave it out."
    )
