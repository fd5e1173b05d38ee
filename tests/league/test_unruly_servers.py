"""A server that hangs, redirects or talks nonsense is survived and said, and loses nothing."""

import time

import pytest

from tests.league.friends import (
    NASTY,
    NASTY_LEAGUE,
    TOKEN,
    Friend,
    drip,
    flood,
    hang,
    http,
    unruly_server,
)
from undercroft.engine.text import is_printable
from undercroft.league.addresses import server_address
from undercroft.league.standing import send_and_report

MISBEHAVING = {
    "hangs": (hang, "no answer in"),
    "drips its head": (drip(b"HTTP/1.1 200 OK\r\nSlow: "), "no answer in"),
    "drips its body": (drip(b"HTTP/1.1 200 OK\r\n\r\n"), "no answer in"),
    "hangs up": (b"", "cannot be reached"),
    "is no web server": (b"\x1b[2JSSH-2.0\r\n", "no web server"),
    "never stops": (flood, "makes no sense"),
    "sends a page": (http(200, b"<html>Log in to the wifi</html>"), "makes no sense"),
    "sends another shape": (http(200, {"game": 7}), "makes no sense"),
    "sends no text": (http(200, b'{"game":"\xff\\ud800"}'), "makes no sense"),
    "nests deeply": (http(200, b"[" * 100_000), "makes no sense"),
    "is a static host": (http(404, b"Not found"), "No league answers"),
    "is behind a proxy": (http(502, b"Bad gateway"), "is down"),
    "makes up a refusal": (http(400, {"reason": "moon", "message": "It is full."}), "It is full."),
    "refuses with codes": (http(503, {"reason": "down", "message": NASTY}), "owned"),
}


def is_fit_to_show(text):
    return is_printable(text) and len(text) < 500 and TOKEN not in text


@pytest.mark.parametrize(("answer", "words"), MISBEHAVING.values(), ids=MISBEHAVING)
def test_the_trouble_is_named_and_the_result_waits(tmp_path, clock, answer, words):
    ada = Friend(tmp_path, seconds=0.1 if words == "no answer in" else 30)
    with unruly_server(answer) as server:
        ada.belongs_to(server).plays()
        standing = ada.standing()
    assert standing.table is None
    assert words in standing.notes[0]
    assert all(map(is_fit_to_show, standing.notes))
    assert list(ada.league.waiting()) == ["crawler/2031-05-05"]


def test_a_result_that_the_server_chokes_on_holds_up_no_other(tmp_path, clock):
    answers = iter([http(500, b""), http(200, {"game": "", "day": "", "new": True})])
    with unruly_server(lambda send, _: send(next(answers))) as server:
        ada = Friend(tmp_path).belongs_to(server)
        ada.plays("tactics", style="random")
        ada.plays("crawler")
        assert "is down" in send_and_report(ada.league)[0]
    assert list(ada.league.waiting()) == ["tactics/2031-05-05"]


def test_a_redirect_is_not_followed(tmp_path):
    with (
        unruly_server(http(200, {})) as other,
        unruly_server(http(307, b"", f"Location: {other.url}/")) as server,
    ):
        assert "redirects" in Friend(tmp_path).belongs_to(server).standing().notes[0]
    assert other.asked == []


def test_whatever_a_table_holds_is_fit_to_show(tmp_path):
    with unruly_server(http(200, NASTY_LEAGUE)) as server:
        standing = Friend(tmp_path).belongs_to(server).standing()
    assert all(
        map(is_fit_to_show, [standing.group, standing.table.rows[0].name, *standing.details])
    )


@pytest.mark.parametrize(
    "answer",
    [
        http(429, b"Slow down", "Retry-After: 90"),
        http(429, {"reason": "busy", "message": "Busy.", "retry_after": 90}),
        http(422, {"reason": "rules", "message": "Upgrade me.", "retry_after": 90}),
    ],
    ids=["a proxy's", "the league's", "for one result"],
)
def test_a_pause_is_obeyed_even_by_a_new_process(tmp_path, monkeypatch, answer):
    now = time.time()
    with unruly_server(answer) as server:
        Friend(tmp_path).belongs_to(server).plays()
        for seconds, sendings in [(0, 1), (89, 1), (91, 2)]:
            monkeypatch.setattr(time, "time", lambda seconds=seconds: now + seconds)
            assert "1 result waits" in Friend(tmp_path).standing().notes[-1]
            assert sum(line.startswith("POST") for line in server.asked) == sendings


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" League.Example.org/games/ ", "https://league.example.org/games"),
        ("localhost:8422", "http://localhost:8422"),
        ("HTTP://[::1]:8422/#/league", "http://[::1]:8422"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert server_address(typed) == address


@pytest.mark.parametrize("typed", ["", "file:///x", "http://a@b.example", "a.example:99999", "a b"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError, match="is no address"):
        server_address(typed)
