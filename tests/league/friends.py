"""Players with a data folder each, and a server that does as it is told."""

import json
import socket
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Event, Thread

from msgspec.structs import replace

from tests import bot_play
from undercroft import games
from undercroft.league.client import League
from undercroft.league.http import carry
from undercroft.league.standing import standing_in
from undercroft.league.wire import read_invitation
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import today
from undercroft.storage.membership import Membership, write_membership
from undercroft.storage.store import Store

TOKEN = "secret" * 8
NASTY = "\x1b]0;owned\x07<b>\u202e界" + TOKEN + "!" * 500
_PLAYERS = [{"place": n, "member": n, "name": NASTY, "you": n == 40} for n in range(50)]
_RUN = {"score": 10**12, "outcome": "won", "turns": -1, "figures": {}, "watchable": True}
_BARS = [{"low": n, "high": -n, "count": n, "you": n == 3} for n in range(40)]
# It reads as a table and as a group.
NASTY_LEAGUE = {
    **dict.fromkeys(["name", "secret", "group", "game", "day", "monday"], NASTY),
    "members": [each | {"id": 1, "founder": True} for each in _PLAYERS],
    "rows": [each | _RUN | {"aids": [NASTY], "terms": NASTY} for each in _PLAYERS],
    "week": [each | {"points": 1, "days": 0} for each in _PLAYERS],
    "absent": [NASTY] * 9,
    "histogram": {"bars": _BARS, "total": 0, "place": 7},
}


class Friend:
    """`calls` are all that have left their machine."""

    def __init__(self, folder, seconds=30):
        self.folder, self.calls, self._seconds = folder, [], seconds
        self.manager = RunManager(Store(folder, folder))
        self.league = League(self.manager, self.carry)

    def carry(self, call):
        self.calls.append(call)
        return carry(replace(call, seconds=self._seconds))

    def founds(self, server):
        """Gives the invitation."""
        return self.league.found(server.url, "Fellows", self.folder.name.title()).invite

    def joins(self, invite):
        self.league.join(read_invitation(invite), self.folder.name.title())
        return self

    def belongs_to(self, server):
        """Without asking it."""
        mine = Membership(server.url, TOKEN, today(), True, "Fellows", "Adventurer")
        write_membership(self.manager.store, mine)
        return self

    def begins(self, game="crawler", day=None):
        return bot_play.start_run(game, None, self.manager, day=day or today())

    def plays(self, game="crawler", day=None, style="reckless"):
        return bot_play.play(self.begins(game, day), style=style)

    def standing(self, game="crawler", day=None):
        return standing_in(self.league, games.entry(game), day or today())

    def sees(self, game="crawler", day=None):
        return {row.name: row.aids for row in self.standing(game, day).table.rows}


def http(status, body, *headers):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    head = [f"HTTP/1.1 {status} So", f"Content-Length: {len(body)}", "Connection: close", *headers]
    cors = [f"Access-Control-{what}: *" for what in ("Allow-Origin", "Expose-Headers")]
    return "\r\n".join([*head, *cors, "", ""]).encode() + body


def hang(send, ended):
    ended.wait()


def drip(opening):
    def dripping(send, ended):
        send(opening)
        while not ended.wait(0.01):
            send(b" ")

    return dripping


def flood(send, ended):
    send(b"HTTP/1.1 200 OK\r\nAccess-Control-Allow-Origin: *\r\n\r\n")
    while not ended.is_set():
        send(b" " * 65536)


class _Handler(StreamRequestHandler):
    def handle(self):
        head = list(iter(lambda: self.rfile.readline().decode().strip(), ""))
        sizes = [line.split()[1] for line in head if line.lower().startswith("content-length")]
        self.rfile.read(int(sizes[0]) if sizes else 0)
        server = self.server
        server.asked += head[:1]
        if head and head[0].startswith("OPTIONS"):
            allowed = "Access-Control-Allow-Headers: authorization, content-type"
            self.wfile.write(http(200, b"", allowed, "Access-Control-Allow-Methods: *"))
            return
        with suppress(OSError):
            if isinstance(server.answer, bytes):
                self.wfile.write(server.answer)
            else:
                server.answer(self.wfile.write, server.ended)
            self.request.shutdown(socket.SHUT_WR)


@contextmanager
def unruly_server(answer):
    """Its `answer` to all is bytes, or a function that sends them. `asked` lists the requests."""
    with ThreadingTCPServer(("127.0.0.1", 0), _Handler) as server:
        server.answer, server.asked, server.ended = answer, [], Event()
        server.url, server.daemon_threads = f"http://127.0.0.1:{server.server_address[1]}", True
        Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.ended.set()
            server.shutdown()
