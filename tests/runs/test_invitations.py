"""Whose code it is, which run it answers, and what playing it would stake."""

import pytest

from tests.bot_play import play, start_run
from undercroft import games
from undercroft.runs import sharing
from undercroft.runs.challenges import open_challenge
from undercroft.runs.daily import calendar
from undercroft.runs.invitation import invitation
from undercroft.runs.ladder import Climb, options_for
from undercroft.runs.manager import RunManager
from undercroft.runs.sharing import share_of
from undercroft.runs.start_options import StartOptions, daily_seed, options_from, today
from undercroft.storage.store import Store

COINS, DELVE = games.entry("coins"), games.entry("delve")


@pytest.fixture
def friend(tmp_path):
    return RunManager(Store(tmp_path / "friend", tmp_path / "friend"))


def code_of(run):
    return open_challenge(share_of(run.recording(), None).code)


def test_an_answer_is_compared_with_the_run_that_it_answers(manager, friend):
    lost = play(start_run("coins", daily_seed()))
    won = play(start_run("coins", daily_seed()), style="careful")
    assert (lost.score.ranked, lost.score.outcome, won.score.outcome) == (True, "lost", "won")
    answer = code_of(play(friend.start(COINS, code_of(won).options)))
    both = invitation(manager, answer).comparison
    assert (both.run_id, both.lead) == (won.score.id, 1)
    assert both.rows[0] == ("Run", "try 2 of 2", "their answer")
    theirs = invitation(friend, code_of(won)).comparison
    assert (theirs.lead, theirs.rows[0]) == (-1, ("Run", "try 1 of 1, ranked", "this challenge"))


def test_your_own_code_is_known_and_a_twin_of_it_is_not(manager, friend):
    mine, twin = (play(start_run("coins", "7", home)) for home in (manager, friend))
    own = invitation(manager, code_of(mine))
    assert (own.is_own, own.comparison) == (True, None)
    assert invitation(manager, code_of(twin)).comparison.lead == 0


def test_a_code_for_today_on_another_difficulty_says_that_it_takes_the_ranked_try(manager):
    easy = StartOptions(daily_seed(), {"difficulty": "easy"})
    assert "one ranked try" in manager.stake(DELVE, easy)
    assert manager.stake(DELVE, options_from(StartOptions(day=today()).setup(DELVE))) is None
    assert "one ranked try" in manager.stake(DELVE, StartOptions(daily_seed(), {"oaths": ()}))
    assert manager.stake(DELVE, StartOptions(chosen={"difficulty": "easy"}, day=today())) is None
    play(manager.start(DELVE, StartOptions(day=today())), 1)
    assert manager.stake(DELVE, easy) is None


@pytest.mark.slow
def test_a_friends_puzzle_says_that_it_stakes_the_rating_until_it_is_tried(manager, friend):
    puzzle = options_for(Climb(COINS, []).next_puzzle())
    challenge = code_of(play(friend.start(COINS, puzzle))).options
    assert manager.stake(COINS, puzzle) is None
    for options in (challenge, StartOptions(puzzle.seed)):
        assert "moves your rating" in manager.stake(COINS, options)
    run = play(manager.start(COINS, challenge), 1)
    run.command("hint")
    assert "your rating falls" in run.abandon_warning
    retry = play(manager.start(COINS, challenge), 1)
    rating = Climb(COINS, manager.leaderboard(COINS)).progress.rating
    assert manager.take_notices() == [
        f"Giving up the puzzle took your rating from 1000 to {rating}."
    ]
    assert manager.stake(COINS, challenge) is None
    assert retry.unranked == "only the first try at a puzzle is rated"
    assert "rating" not in retry.abandon_warning


def test_a_ladder_boards_name_as_a_seed_gives_that_board(manager):
    board = COINS.ladder().boards["ladder-detour-1"]
    run = manager.start(COINS, StartOptions(" Ladder-Detour-1").spelled_out(COINS))
    assert (run.setup.board, run.unranked) == (board.board, "it is a ladder board")
    assert COINS.setup(board.name, {"difficulty": "normal"}).board is None


def test_a_message_too_long_for_a_chat_has_a_short_form(monkeypatch):
    recording = play(start_run("coins", "7")).recording()
    whole = share_of(recording, None)
    assert whole.short is None
    monkeypatch.setattr(sharing, "MAX_MESSAGE", len(whole.text))  # its emoji count twice
    short = share_of(recording, None).short
    assert len(short) < len(whole.text)
    assert open_challenge(short).introduction[:2] == open_challenge(whole.text).introduction[:2]


@pytest.mark.slow
def test_a_puzzle_that_is_open_twice_is_rated_where_it_is_begun(manager, friend):
    puzzle = options_for(Climb(COINS, []).next_puzzle())
    challenge = manager.start(COINS, code_of(play(friend.start(COINS, puzzle))).options)
    assert play(manager.start(COINS, puzzle)).score.outcome == "lost"
    assert play(challenge, style="careful").unranked == "only the first try at a puzzle is rated"
    assert Climb(COINS, manager.leaderboard(COINS)).progress.rating < 1000


@pytest.mark.slow
def test_a_chosen_board_is_no_daily_run_and_is_compared_only_with_itself(manager, friend):
    one, another = (board.board for board in COINS.ladder().chapters[0].boards[:2])
    theirs = code_of(play(start_run("coins", daily_seed(), friend, board=one)))
    assert "daily run" not in theirs.introduction[0]
    play(start_run("coins", daily_seed(), board=another))
    assert invitation(manager, theirs).comparison is None
    assert calendar(manager).days == {}
    assert start_run("coins", daily_seed(), difficulty="easy").unranked is None
