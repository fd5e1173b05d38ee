"""Serving the league until Ctrl-C."""

import logging
import os
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

_SHUTDOWN_SECONDS = 5


def server_for(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        ws="none",
        log_config=None,
        access_log=False,  # it would hold addresses
        server_header=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)


def serve(app: ASGIApp, listener: socket.socket) -> None:
    os.environ["PYTHONSAFEPATH"] = "1"  # or a worker would import from the current folder
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger(__package__).setLevel(logging.INFO)
    host, port = listener.getsockname()[:2]
    with suppress(KeyboardInterrupt):
        print(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}", flush=True)
        print("The league is ready. Ctrl-C stops it.", file=sys.stderr)
        server_for(app).run([listener])
