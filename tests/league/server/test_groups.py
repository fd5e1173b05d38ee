"""Founding, joining and leaving, and who may see what."""

from hashlib import sha256

import pytest
from sqlalchemy import select

from tests.league.server.players import Player, daily_code, friends, refusal
from undercroft.league import wire
from undercroft.league_server import membership
from undercroft.league_server.schema import metadata


def everything_in(server):
    tables = metadata.tables.items()
    return server.database.read(lambda db: {n: db.execute(select(t)).all() for n, t in tables})


def test_founding_joining_and_leaving_can_be_repeated(server):
    ada, bob = Player(server.url), Player(server.url, "Bob")
    group = ada.found()
    assert ada.found() == group
    joined = bob.join(group)
    assert bob.join(group) == joined
    listed = [(each.name, each.founder, each.you) for each in joined.members]
    assert listed == [("Ada", True, False), ("Bob", False, True)]
    assert bob.ask(wire.LEAVE) == bob.ask(wire.LEAVE) == wire.Done()
    assert ada.ask(wire.GROUP) == group


def test_a_token_is_in_one_group(server):
    ada, _ = friends(server.url, "Ada", "Bob")
    other = Player(server.url).found("Voles")
    assert refusal(ada.join, other) == refusal(ada.found, "Shrews") == (409, "member")


def test_a_stranger_and_a_removed_member_see_nothing(server):
    ada, bob = friends(server.url, "Ada", "Bob")
    ada.send(daily_code())
    bob.send(daily_code())
    invited, bob_id = bob.ask(wire.GROUP), bob.id
    renewed = ada.ask(wire.REMOVE, member=bob_id)
    assert ada.ask(wire.REMOVE, member=bob_id) == renewed
    for outsider in bob, Player(server.url):
        assert refusal(outsider.ask, wire.GROUP) == (403, "stranger")
        assert refusal(outsider.table) == (403, "stranger")
        assert refusal(outsider.watch, ada.id) == (403, "stranger")
        assert refusal(outsider.send, daily_code()) == (403, "stranger")
        assert refusal(outsider.join, invited) == (404, "invitation")
    assert refusal(Player(server.url, token="short").table) == (401, "stranger")
    assert [row.name for row in ada.table().rows] == ["Ada"]


def test_another_group_shares_only_the_histogram(server):
    (ada,), (eve,) = friends(server.url, "Ada"), friends(server.url, "Eve")
    ada.send(daily_code())
    eve.send(daily_code())
    eve.ask(wire.REMOVE, member=ada.id)
    table = eve.table()
    assert ([row.name for row in table.rows], table.histogram.total) == (["Eve"], 2)
    assert refusal(eve.watch, ada.id) == (404, "missing")


def test_only_the_founder_removes_and_renews(server):
    ada, bob = friends(server.url, "Ada", "Bob")
    assert refusal(bob.ask, wire.RENEW) == (403, "founder")
    assert refusal(bob.ask, wire.REMOVE, member=ada.id) == (403, "founder")
    assert refusal(ada.ask, wire.REMOVE, member=ada.id) == (400, "malformed")
    old, new = ada.ask(wire.GROUP), ada.ask(wire.RENEW)
    assert refusal(Player(server.url).join, old) == (404, "invitation")
    assert len(Player(server.url).join(new).members) == 3


def test_the_oldest_member_follows_the_founder_and_the_last_leaves_nothing(server):
    ada, bob, cy = friends(server.url, "Ada", "Bob", "Cy")
    for player in ada, bob:
        player.send(daily_code())
    stored = everything_in(server)
    assert ada.token not in repr(stored)
    assert sha256(ada.token.encode()).digest() in [row.token_hash for row in stored["members"]]
    ada.ask(wire.LEAVE)
    assert [each.name for each in cy.ask(wire.GROUP).members if each.founder] == ["Bob"]
    assert cy.table().histogram.total == len(cy.table().rows) == 1
    bob.ask(wire.LEAVE)
    cy.ask(wire.LEAVE)
    assert not any(everything_in(server).values())


def test_a_group_and_a_day_take_only_so_many(server, monkeypatch, clock):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 2)
    ada, _ = friends(server.url, "Ada", "Bob")
    assert refusal(Player(server.url).join, ada.ask(wire.GROUP)) == (409, "full")
    monkeypatch.setattr(server.limits, "newcomers_a_day", 2)
    assert refusal(Player(server.url).found) == (429, "busy", "again")
    assert len(everything_in(server)["groups"]) == 1
    clock.moment = clock.moment.replace(day=6)
    assert Player(server.url).found()


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>[red]'; --%s", "<b>[red]'; --%s"),
        ("\x1b[2J\x00\u202e\x9b", "?[2J???"),
        (" Zoë\n🦔 ", "Zoë 🦔"),
    ],
)
def test_a_name_stays_text(server, typed, kept):
    ada, bob = Player(server.url, typed), Player(server.url, "Bob")
    bob.join(ada.found(typed))
    group = bob.ask(wire.RENAME, wire.Naming(typed))
    assert [group.name, *(member.name for member in group.members)] == [kept] * 3
    ada.send(daily_code(), aids=[typed])
    assert ada.table().rows[0].aids[0].strip() == kept


def test_a_name_that_is_no_name_is_refused(server):
    for name in rb'"\ud800"', b'"\xed\xa0\x80"', b'""', b'" \\n"', b'"%s"' % (b"a" * 25), b"7":
        body = b'{"group": "Moles", "name": %s}' % name
        assert refusal(Player(server.url).ask, wire.FOUND, body) == (400, "malformed")
