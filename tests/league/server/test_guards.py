"""Requests that are too large, too many, too slow or no requests at all, and failing workers."""

import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from types import SimpleNamespace

import pytest
from anyio import to_process

from tests.league.server.players import Player, daily_code, exchange, friends, refusal
from tests.league.server.running import league_server
from undercroft.league import wire
from undercroft.league_server import limits
from undercroft.league_server.limits import Limits


@pytest.fixture
def workers(monkeypatch):
    """The ids of the workers that a server in this process starts from now on."""
    started, open_process = [], to_process.open_process

    async def noting(*arguments, **options):
        process = await open_process(*arguments, **options)
        started.append(process.pid)
        return process

    monkeypatch.setattr(to_process, "open_process", noting)
    return started


def test_an_oversized_body_is_refused_however_it_is_sent(server):
    (ada,) = friends(server.url, "Ada")
    most = b" " * wire.MAX_BODY
    assert refusal(ada.ask, wire.SUBMIT, most) == (400, "malformed")
    for body in most + b" ", most * 8, iter([most, most]):
        assert refusal(ada.ask, wire.SUBMIT, body) == (413, "too-large")


def test_a_body_that_never_comes_is_not_waited_for(server, monkeypatch):
    monkeypatch.setattr(server.limits, "body_seconds", 0.01)
    host, port = server.url.removeprefix("http://").split(":")
    with socket.create_connection((host, int(port))) as line:
        line.sendall(b"POST /league/1/groups HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
        assert line.recv(12) == b"HTTP/1.1 408"


def test_nonsense_gets_a_clear_answer(server):
    (ada,) = friends(server.url, "Ada")
    deep = b'{"code": "", "other": ' + b"[" * 100_000
    for body in b"", b"\xff", b"[]", b'{"code": 1}', b'{"code": "\\udc00"}', deep:
        for route in wire.SUBMIT, wire.JOIN, wire.FOUND, wire.RENAME:
            assert refusal(ada.ask, route, body) == (400, "malformed")
    nul = b'{"secret": "\\u0000", "name": "Ada"}'
    assert refusal(ada.ask, wire.JOIN, nul) == (400, "malformed")
    for day in "2031-02-30", "0001-01-01", "20310505", "%00":
        assert refusal(ada.table, day=day) == (400, "malformed")
    for member in 10**20, -1, "%ff":
        assert refusal(ada.watch, member) == (400, "malformed")
    assert refusal(ada.table, "%1b%00") == (404, "missing")
    assert refusal(ada.ask, wire.Route("GET", "/league/2/group", None)) == (404, "malformed")
    assert refusal(ada.ask, wire.Route("PUT", "/health", None)) == (405, "malformed")


def test_a_page_on_any_origin_may_call_and_read_a_refusal(server):
    origin = {"Origin": "https://example.org"}
    asking = origin | {
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    status, allowed, _ = exchange(server.url, "OPTIONS", wire.LEAVE.path, headers=asking)
    assert (status, allowed["Access-Control-Allow-Credentials"]) == (200, None)
    status, headers, _ = exchange(server.url, "GET", wire.GROUP.path, headers=origin)
    assert (status, headers["Access-Control-Allow-Origin"]) == (401, "*")
    assert headers["Access-Control-Expose-Headers"] == "Retry-After"


def test_rates_go_by_the_address_that_the_proxy_names(new_database, monkeypatch):
    now = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(limits, "time", now)
    few = Limits(requests_a_minute=5, groups_an_hour=1, joins_an_hour=1, results_an_hour=1)
    busy = 429, "busy", "again"
    with league_server(None, database=new_database(), limits=few) as server:

        def player_at(address):
            player = Player(server.url)
            player.headers["X-Forwarded-For"] = address
            return player

        ada = player_at("2001:db8::1")
        group = ada.found()
        assert refusal(player_at("2001:db8::2").found) == busy
        assert refusal(player_at("192.0.2.9, 2001:db8::1").found) == busy
        player_at("192.0.2.1").join(group)
        assert refusal(player_at("192.0.2.1").join, group) == busy
        player_at("192.0.2.2").join(group)
        assert refusal(ada.ask, wire.SUBMIT, b"") == (400, "malformed")
        assert refusal(ada.send, daily_code(most=1)) == refusal(ada.table) == busy
        now.monotonic = lambda: 60
        assert ada.table().rows == []
        assert refusal(ada.send, daily_code(most=1)) == busy


def test_a_stuck_or_killed_worker_holds_up_nothing(new_database, workers, clock):
    one = Limits(workers=1, waiting=0, replay_seconds=60)
    with league_server(None, database=new_database(), limits=one) as server:
        server.warm()
        (bob,), code = friends(server.url, "Bob"), daily_code(most=1)
        os.kill(workers[0], signal.SIGSTOP)
        with ThreadPoolExecutor() as threads:
            answers = as_completed([threads.submit(refusal, bob.send, code) for _ in range(2)])
            assert next(answers).result() == (429, "busy", "again")
            assert bob.table().absent == ["Bob"]
            os.kill(workers[0], signal.SIGKILL)
            assert next(answers).result() == (503, "down", "again")
        assert bob.send(code).new

        long_run, one.replay_seconds = daily_code("rogue", most=1500), 0.005
        assert refusal(bob.send, long_run) == (422, "slow", "again")
        with pytest.raises(ProcessLookupError):
            os.kill(workers[1], 0)
        one.replay_seconds = 60
        assert bob.send(long_run).new
