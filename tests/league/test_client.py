"""What a player's side sends to a real server, and when."""

import stat
from datetime import timedelta

import pytest

from tests import bot_play
from tests.league.friends import Friend
from tests.league.server.running import league  # noqa: F401
from tests.processes import WINDOWS
from tests.transfer.homes import carry, exported, repacked, take_in
from undercroft.league.calls import Heard, LeagueError
from undercroft.league.client import League
from undercroft.league.standing import places_in, send_and_report
from undercroft.league.wire import read_invitation
from undercroft.runs.challenges import open_challenge
from undercroft.runs.reasons import Reason
from undercroft.settings.file import store_setting
from undercroft.storage import codes

pytestmark = pytest.mark.slow
MONDAY = "2031-05-05"


@pytest.fixture
def server(league, clock):  # noqa: F811
    return league


@pytest.fixture
def ada(tmp_path):
    return Friend(tmp_path / "ada")


@pytest.fixture
def bob(tmp_path):
    return Friend(tmp_path / "bob")


def test_nothing_is_sent_before_joining_and_then_only_the_first_tries_of_today(
    server, clock, ada, bob
):
    bob.plays()
    clock.moment += timedelta(1)
    first = bob.plays()
    bob.plays(style="careful")
    bob.plays("tactics", MONDAY, "random")
    assert (bob.standing(), send_and_report(bob.league), bob.calls) == (None, [], [])

    bob.joins(ada.founds(server))
    assert send_and_report(bob.league) == ["Sent 1 result to your league."]
    assert send_and_report(bob.league) == []
    assert [row.score for row in ada.standing().table.rows] == [first.score.score]
    assert ada.sees(day=MONDAY) == ada.sees("tactics", MONDAY) == {}
    assert places_in(bob.league).places == {"crawler": "1st of 1"}
    assert WINDOWS or stat.S_IMODE((bob.folder / "league.json").stat().st_mode) == 0o600


def test_a_result_waits_while_the_server_is_down_and_goes_days_later(server, clock, ada):
    ada.founds(server)
    server.stop()
    ada.plays()
    down, waits = ada.standing().notes
    assert "cannot be reached" in down
    assert waits == "1 result waits, and will be sent later."
    server.start()
    clock.moment += timedelta(3)
    assert Friend(ada.folder).sees(day=MONDAY) == {"Ada": []}


def test_a_request_whose_answer_was_lost_counts_once(server, ada, bob):
    invite = ada.founds(server)
    deaf = League(bob.manager, lambda call: bob.carry(call) and Heard(0))
    with pytest.raises(LeagueError):
        deaf.join(read_invitation(invite))
    assert bob.standing() is None
    bob.joins(invite).plays()
    assert "1 result waits" in send_and_report(deaf)[-1]
    assert bob.sees() == {"Bob": []}
    assert [member.name for member in ada.league.roster().members] == ["Ada", "Bob"]


def test_a_row_says_what_helped(server, ada, tmp_path):
    invite = ada.founds(server)
    for reason in (Reason.HINT, Reason.UNDO, Reason.PIPED, Reason.PRACTISED, Reason.HELPED_COPY):
        friend = Friend(tmp_path / reason).joins(invite)
        run = friend.begins()
        run._state.unrank(reason)
        bot_play.play(run)
        friend.league.send()
    assert ada.sees() == {
        "Hint": ["a hint"],
        "Undo": ["an undo"],
        "Piped": ["a program"],
        "Practised": ["practice"],
        "Helped-Copy": ["help"],
    }
    assert all(" with " in detail for detail in ada.standing().details)


def test_a_run_too_long_for_a_code_counts(server, ada, monkeypatch):
    ada.founds(server)
    ada.plays()
    with monkeypatch.context() as patch:
        patch.setattr(codes, "MAX_CODE", 10)
        ada.league.send()
    assert '"steps":["' in ada.calls[-1].body
    assert ada.sees() == {"Ada": []}


def test_a_friends_run_opens_after_your_own_try_under_their_present_name(server, ada, bob):
    bob.joins(ada.founds(server)).plays()
    store_setting(bob.manager.store, "name", "Robert")
    (row,) = bob.standing().table.rows
    with pytest.raises(LeagueError) as refusal:
        ada.league.code_of("crawler", MONDAY, row.member)
    assert refusal.value.reason == "spoiler"
    ada.plays()
    ada.league.send()
    opened = open_challenge(ada.league.code_of("crawler", MONDAY, row.member))
    assert (opened.claim.name, opened.doubt) == ("Robert", None)


def test_a_removed_member_is_told_and_can_come_back_with_their_result(server, ada, bob):
    bob.joins(ada.founds(server)).plays()
    roster = ada.league.remove(bob.standing().table.rows[0].member)
    assert "removed" in bob.standing().notes[0]
    assert bob.joins(roster.invite).sees() == {"Bob": []}
    bob.league.leave()
    assert (ada.sees(), bob.standing()) == ({}, None)
    assert not (bob.folder / "league.json").exists()


def test_an_export_carries_the_player_and_a_refused_second_try_is_said(server, ada, bob, tmp_path):
    invite = ada.founds(server)
    laptop = Friend(tmp_path / "laptop")
    _, report = carry(ada.manager, laptop.manager)
    assert f"You are in the group 'Fellows' at {server.url[7:]}" in report[1]
    assert WINDOWS or stat.S_IMODE((laptop.folder / "league.json").stat().st_mode) == 0o600
    assert carry(ada.manager, laptop.manager)[1] == ["Imported nothing new."]
    ada.plays()
    laptop.plays(style="careful")
    assert ada.sees() == laptop.sees() == {"Ada": []}
    assert laptop.standing().notes[0].startswith("Your result is not in the table.")
    assert not laptop.league.waiting()

    before = bob.joins(invite).league.membership
    assert "You stay as you are" in carry(ada.manager, bob.manager)[1][-1]
    assert bob.league.membership == before


def test_a_damaged_membership_is_set_aside_or_left_out_of_an_import(server, ada, bob):
    ada.founds(server)
    damaged = (ada.folder / "league.json").read_bytes().replace(b"http:", b"file:")
    _, report = take_in(bob.manager, repacked(exported(ada.manager), {"league.json": damaged}))
    assert "Its league was left out" in report[-1]
    (ada.folder / "league.json").write_bytes(damaged)
    assert "league.json.damaged-1" in ada.standing().notes[0]
    assert ada.standing() is bob.standing() is None
