"""`undercroft league serve` itself: two on one database, killed in a burst, and at its start."""

import gzip
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from threading import Semaphore

import pytest

from tests.league.server.players import Player, Refused, daily_code, exchange, friends, refusal
from tests.league.server.running import league_server, server_process, url_of
from tests.processes import command_line
from undercroft.league import wire
from undercroft.league_server.database import Database
from undercroft.runs.start_options import today

pytestmark = pytest.mark.slow


def test_two_processes_that_start_at_once_are_one_league(new_database):
    options, day = ("--database", new_database(), "--workers", "1"), today()
    with server_process(*options) as one, server_process(*options) as other:
        urls, code = (url_of(one), url_of(other)), daily_code(day=day, most=2)
        founder = Player(urls[0])

        def at_both(player, act):
            return [*threads.map(lambda url: act(Player(url, "Ada", player.token)), urls)]

        with ThreadPoolExecutor() as threads:
            group, again = at_both(founder, Player.found)
            assert group == again
            players = [Player(urls[0]) for _ in range(12)]
            for player in players:
                at_both(player, lambda twin: twin.join(group))
                receipts = at_both(player, lambda twin: twin.send(code))
                assert sorted(receipt.new for receipt in receipts) == [False, True]
            for player in players[:4]:
                at_both(player, lambda twin: twin.ask(wire.LEAVE))
            table, same = at_both(founder, lambda twin: twin.table(day=day))
        assert table == same
        assert len(table.rows) == table.histogram.total == 8


def test_a_kill_in_a_burst_loses_no_acknowledged_result(new_database, request):
    address, day = new_database(), today()
    code, acknowledged, answers = daily_code(day=day, most=2), set(), Semaphore(0)

    def send(player):
        with suppress(OSError, HTTPException, Refused):
            player.send(code)
            acknowledged.add(player.name)
        answers.release()

    with server_process("--database", address) as process, ThreadPoolExecutor(6) as threads:
        players = friends(url_of(process), *map(str, range(wire.MAX_MEMBERS)))
        threads.map(send, players)
        for _ in range(12):
            answers.acquire()
        process.kill()
        if address.startswith("postgresql"):
            postgres = request.getfixturevalue("postgres")
            postgres.kill()
            postgres.start()
    assert 12 <= len(acknowledged) < len(players)

    with league_server(None, database=address) as server:
        players = [Player(server.url, each.name, each.token) for each in players]
        table = players[0].table(day=day)
        kept = {row.name for row in table.rows}
        assert acknowledged <= kept
        assert len(kept) == len(table.rows) == table.histogram.total
        assert {each.name for each in players if not each.send(code).new} == kept
        assert players[0].table(day=day).histogram.total == len(players)


def test_a_commit_waits_for_the_disk(new_database):
    """A kill cannot show this, since the system goes on writing."""
    with closing(Database(new_database())) as database:
        postgres = {"SHOW fsync": "on", "SHOW synchronous_commit": "on"}
        for question, answer in ({"PRAGMA synchronous": 2} if database.file else postgres).items():
            assert database.write(lambda db, q: db.exec_driver_sql(q).scalar(), question) == answer


def test_a_database_that_is_down_is_waited_for(postgres, clock):
    with league_server(None, database=postgres.new_database()) as server:
        (ada,) = friends(server.url, "Ada")
        postgres.stop()
        try:
            for call in ada.table, ada.found, lambda: ada.send(""), lambda: ada.ask(wire.HEALTH):
                assert refusal(call) == (503, "down", "again")
        finally:
            postgres.start()
        assert ada.ask(wire.HEALTH).ok
        assert ada.send(daily_code(most=1)).new


def test_with_nothing_set_up_it_serves_on_loopback_and_logs_no_secret(home):
    with server_process(log=subprocess.PIPE) as process:
        url = url_of(process)
        ada, bob = friends(url, "Ada", "Bob")
        secret = ada.ask(wire.GROUP).secret
        bob.send(daily_code(most=1))
        assert refusal(bob.table, f"{bob.token}/{secret}?{secret}") == (404, "missing")
        assert b"undercroft league join" in exchange(url, "GET", "/")[2]
        process.send_signal(signal.SIGINT)
        log = process.stderr.read()
        assert process.wait() == 0
    assert url.startswith("http://127.0.0.1:")
    assert "POST /league/1/results 200 ok" in log
    stored = (home / "league.sqlite").read_bytes().decode("latin-1")
    assert "Bob" in stored
    assert (home / "league.sqlite").stat().st_mode & 0o077 == 0
    for private in ada.token, bob.token, "127.0.0.1":
        assert private not in log + stored
    for private in secret, "Bob", "Traceback":
        assert private not in log


def test_a_site_is_served_beside_the_league(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text("<title>Undercroft</title>")
    (site / "python.wasm").write_bytes(bytes(9000))
    with server_process("--site", site, "--database", f"sqlite:///{tmp_path}/data") as process:
        url = url_of(process)
        assert exchange(url, "GET", "/")[2] == b"<title>Undercroft</title>"
        _, headers, body = exchange(url, "GET", "/python.wasm", None, {"Accept-Encoding": "gzip"})
        assert (headers["Content-Type"], gzip.decompress(body)) == ("application/wasm", bytes(9000))
        for path in "/../data", "/%2e%2e/data", "/%00", "/" + "a" * 300:
            assert exchange(url, "GET", path)[0] == 404
        assert Player(url).found().name == "Moles"


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--database league.db", 2, "no database's address"),
        ("--database sqlite://", 2, "cannot be kept there"),
        ("--database sqlite:///{0}/index.html", 1, "file is not a database"),
        ("--database postgresql://me:hunter2@/x?host={0}", 1, "cannot be opened: connection"),
        ("--site {0}/nowhere", 2, "holds no site"),
        ("--site {0}", 2, "anyone could download it"),
    ],
)
def test_a_start_that_cannot_work_says_why(tmp_path, options, status, words):
    (tmp_path / "index.html").write_text("<title>Undercroft</title>" * 9)
    done = command_line("league", "serve", "--port", 0, *options.format(tmp_path).split())
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr
    assert "hunter2" not in done.stderr
