"""League servers for tests and benchmarks, each on a free port of loopback."""

import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from tests.league.server.players import daily_code, friends
from undercroft.league import wire
from undercroft.league_server.application import application
from undercroft.league_server.database import Database
from undercroft.league_server.limits import Limits
from undercroft.league_server.serving import server_for
from undercroft.web.server import listen


def lax_limits():
    limits = Limits(workers=1)
    limits.multiply_rates(1000)
    return limits


class ServerInThread:
    """Its day is that of the fixture `clock`. It starts again on the same port."""

    def __init__(self, database, site=None, limits=None):
        self.database, self.limits = Database(database), limits or lax_limits()
        self._site, self._port = site, 0

    def start(self):
        self.database.migrate()
        listener = listen("127.0.0.1", self._port)
        self._port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"
        self._server = server_for(application(self.database, self.limits, self._site))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def warm(self):
        """Start its worker now, for a client that will not wait long. This leaves no trace."""
        (player,) = friends(self.url, "Early bird")
        player.send(daily_code(most=1))
        player.ask(wire.LEAVE)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        self.database.close()


@contextmanager
def league_server(folder, site=None, *, database=None, limits=None):
    server = ServerInThread(database or f"sqlite:///{folder / 'league.sqlite'}", site, limits)
    server.start()
    try:
        yield server
    finally:
        server.stop()


@pytest.fixture
def league(tmp_path):
    with league_server(tmp_path) as server:
        yield server


@contextmanager
def server_process(*arguments, log=subprocess.DEVNULL):
    """`undercroft league serve`, which is ready once `url_of` has returned."""
    command = [sys.executable, "-m", "undercroft", "league", "serve", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def url_of(process):
    url = process.stdout.readline().strip()
    assert url, "the server did not start"
    return url
