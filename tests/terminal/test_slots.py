"""Runs of each kind stand side by side in the menu, and starting one leaves the others alone."""

import re
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.bot_play import play, start_run
from tests.ladder_play import FIRST, begin, until_settled
from tests.terminal.friends import friends_share
from tests.terminal.pseudo_terminal import DOWN, ENTER
from undercroft import games
from undercroft.runs import run_state, start_options
from undercroft.runs.challenges import open_challenge
from undercroft.runs.manager import RunManager
from undercroft.runs.practice import practice_from
from undercroft.runs.start_options import daily_seed, today
from undercroft.storage.store import Store

COINS, CRAWLER = games.entry("coins"), games.entry("crawler")


def begun_yesterday(game, **options):
    then = datetime.now(UTC) - timedelta(1)
    with pytest.MonkeyPatch.context() as patch:
        for module in (start_options, run_state):
            patch.setattr(module, "datetime", SimpleNamespace(now=lambda zone: then))
        return play(start_run(game, None, day=today(), **options), 1)


def positions(manager, entry):
    return {run.slot: run.position for run in manager.in_progress(entry)}


def test_the_menu_lists_six_kinds_of_run_and_each_continues(terminal, manager):
    friend = open_challenge(friends_share("coins").code)
    yesterdays = begun_yesterday("coins", difficulty="easy")
    play(start_run("coins", None, difficulty="easy", day=today()), 1)
    play(start_run("coins", "mine", difficulty="easy"), 2)
    play(manager.start(COINS, friend.options), 1)
    begin(FIRST, until_settled(FIRST)[0])
    play(manager.start(COINS, practice_from(friend.recording, 5)), 1)
    shown = {
        "Yesterday's run": (yesterdays.setup.seed, "Walls left   2"),
        "Daily run": (daily_seed(), "Walls left   2"),
        "Continue": ("seed mine", "Walls left   1"),
        "Challenge": ("Rival: Ada", "Walls left   2"),
        "Ladder board": (FIRST.title, "Walls left   2"),
        "Practice": ("unranked", "Race!"),
    }
    before = positions(manager, COINS)
    screen = terminal().select_game("coins")
    for label, texts in shown.items():
        x, y = screen.sees("New game", *shown).find(f" {label}  ")
        screen.click(x, y).sees(*texts).press("q")
    assert screen.sees("New game").press("q").status() == 0
    assert (len(before), positions(manager, COINS)) == (6, before)
    assert manager.leaderboard(COINS) == []


def test_yesterdays_run_says_that_it_keeps_the_streak(terminal, manager):
    run = begun_yesterday("crawler")
    screen = terminal().sees("Yesterday's run", "q quit")
    assert re.search("Yesterday's run +Dungeon Crawler.*streak", screen.text)
    screen.press(*[DOWN] * (1 + len(games.NAMES)))  # past the lesson and today's runs
    screen.sees("Still ranked. Finish it to keep your streak.").press(ENTER).sees("Level 1 of 5")
    assert "unranked" not in screen.text
    assert positions(manager, CRAWLER) == {run.setup.seed: run.position}


def test_try_again_on_a_friends_daily_asks_first(terminal, manager, tmp_path):
    friend = RunManager(Store(tmp_path / "friend", tmp_path / "friend"))
    theirs = play(start_run("crawler", None, friend, day=today()))
    screen = terminal("replay", theirs.recording_path).sees("t try again")
    screen.press("t").sees("You have not tried today's run").press(ENTER).sees("t try again")
    assert positions(manager, CRAWLER) == {}
    screen.press("t").sees("Are you sure").press(DOWN, ENTER).sees("unranked", "q leave")
    assert [*positions(manager, CRAWLER)] == ["practice"]
    assert start_run("crawler", None, day=today()).unranked is None


def test_a_new_game_from_within_a_daily_run_leaves_that_run_alone(terminal, manager):
    daily = play(start_run("coins", None, difficulty="easy", day=today()), 1)
    screen = terminal("play", "coins").sees(daily_seed(), "Walls left   2")
    screen.press("n").sees("Walls left   3")
    new, kept = manager.in_progress(COINS)
    assert new.setup.seed != daily_seed()
    assert (kept.position, kept.unranked) == (daily.position, None)
    assert manager.leaderboard(COINS) == []


def test_other_options_for_todays_run_ask_before_the_ranked_try_is_abandoned(terminal, manager):
    daily = play(start_run("delve", None, difficulty="easy", day=today()), 1)
    screen = terminal("play", "delve", "--daily", "--difficulty", "hard")
    screen.sees("Your one ranked try", "Abandon it").press(ENTER).sees("Crypt 1")
    assert positions(manager, daily.entry) == {daily_seed(): daily.position}
