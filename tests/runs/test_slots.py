"""Runs of each kind stand side by side, and none is taken for another."""

import json
import shutil
from datetime import timedelta
from itertools import count
from pathlib import Path

import pytest

from tests.bot_play import latest, play, start_run
from tests.transfer.homes import carry
from undercroft import games
from undercroft.runs.challenges import open_challenge
from undercroft.runs.daily import calendar
from undercroft.runs.ladder import Climb, options_for
from undercroft.runs.manager import RunManager
from undercroft.runs.practice import practice_from
from undercroft.runs.saved_runs import listing, named_run, replaced_run
from undercroft.runs.sharing import share_of
from undercroft.runs.slots import MAX_DAILY_RUNS
from undercroft.runs.start_options import StartOptions, daily_seed, today
from undercroft.storage import files
from undercroft.storage.store import Store

pytestmark = pytest.mark.usefixtures("clock")

COINS, CRAWLER = games.entry("coins"), games.entry("crawler")
EASY = {"difficulty": "easy"}
OLD_SAVES = Path(__file__).parents[1] / "fixtures" / "release-1.1.0" / "kinds"


@pytest.fixture
def friend(tmp_path):
    return RunManager(Store(tmp_path / "friend", tmp_path / "friend"))


def code_of(run):
    return open_challenge(share_of(run.recording(), None).code)


def continued(manager, entry, options):
    return named_run(manager, entry, options, manager.in_progress(entry))


def replaced(manager, entry, options):
    return replaced_run(manager, entry, options, manager.in_progress(entry))


@pytest.mark.slow
def test_a_run_of_each_kind_continues_here_and_through_an_export(manager, friend, clock):
    challenge = code_of(play(start_run("coins", "7", friend, "easy")))
    asked = [StartOptions(chosen=EASY, day=today())]
    runs = [play(manager.start(COINS, asked[0]), 1)]
    clock.moment += timedelta(1)
    for options in (
        StartOptions(chosen=EASY),
        StartOptions(day=today()),
        challenge.options,
        options_for(Climb(COINS, []).next_board()),
        practice_from(challenge.recording, 5),
    ):
        assert replaced(manager, COINS, options) is None
        asked.append(options)
        runs.append(play(manager.start(COINS, options), 1))
    carry(manager, friend)
    for home in (manager, friend):
        saved = home.in_progress(COINS)
        assert [run.position for run in saved] == [run.position for run in reversed(runs)]
        titles = [listing(run).title for run in saved]
        assert titles == [
            "Practice",
            "Ladder board",
            "Challenge",
            "Today's run",
            "Your run",
            "Yesterday's run",
        ]
        for options, run in zip(asked[:-1], runs, strict=False):
            assert continued(home, COINS, options).position == run.position
    assert manager.leaderboard(COINS) == []


def test_a_new_run_abandons_only_the_run_of_its_kind(manager):
    ordinary = play(start_run("crawler", "7"), 1)
    daily = play(start_run("crawler", None, day=today()), 2)
    assert latest(manager, CRAWLER).position == daily.position
    play(ordinary, 2)
    assert latest(manager, CRAWLER).position == ordinary.position
    start_run("crawler", "8")
    assert [(score.seed, score.turns) for score in manager.leaderboard(CRAWLER)] == [("7", 3)]
    assert continued(manager, CRAWLER, StartOptions(day=today())).position == daily.position


def test_practice_on_a_friends_daily_asks_and_costs_the_try_only_after_a_move(manager, friend):
    practice = practice_from(play(start_run("crawler", None, friend, day=today())).recording(), 1)
    assert "costs you your one ranked try" in manager.stake(CRAWLER, practice)
    manager.start(CRAWLER, practice)
    assert manager.start(CRAWLER, StartOptions(day=today())).unranked is None
    assert manager.leaderboard(CRAWLER) == []

    play(manager.start(CRAWLER, practice))
    assert manager.stake(CRAWLER, practice) is None
    assert (calendar(manager).days, calendar(manager).streak) == ({}, 0)
    opened_before = continued(manager, CRAWLER, StartOptions(day=today()))
    opened_after = manager.start(CRAWLER, StartOptions(day=today()))
    assert opened_before.unranked == opened_after.unranked == "you have practised on its seed"


def test_practice_unranks_a_run_in_progress_on_its_seed_even_in_an_open_window(
    manager, monkeypatch
):
    monkeypatch.setattr("undercroft.runs.start_options.random_seed", lambda: "7")
    run = play(start_run("crawler", None), 3)
    practice = practice_from(run.recording(), 2)
    assert "it is unranked" in manager.stake(CRAWLER, practice)
    play(manager.start(CRAWLER, practice), 1)
    assert play(run, 1).unranked == "you have practised on its seed"


@pytest.mark.slow
@pytest.mark.parametrize("moves", [0, None], ids=["no move", "lost"])
def test_practice_on_a_friends_puzzle_never_moves_the_rating(manager, friend, moves):
    puzzle = options_for(Climb(COINS, []).next_puzzle())
    practice = practice_from(play(friend.start(COINS, puzzle)).recording(), 4)
    assert "no longer rated" in manager.stake(COINS, practice)
    play(manager.start(COINS, practice), moves)
    manager.start(COINS, practice)
    assert Climb(COINS, manager.leaderboard(COINS)).progress.rating == 1000
    play(manager.start(COINS, puzzle), style="careful")
    rating = Climb(COINS, manager.leaderboard(COINS)).progress.rating
    assert rating > 1000 if moves == 0 else rating == 1000


def test_a_challenge_begins_at_its_beginning_beside_practice_on_it(manager, friend):
    challenge = code_of(play(start_run("crawler", "7", friend)))
    practice = play(manager.start(CRAWLER, practice_from(challenge.recording, 20)), 1)
    assert continued(manager, CRAWLER, challenge.options) is None
    assert manager.start(CRAWLER, challenge.options).frame.turn == 0
    assert manager.in_progress(CRAWLER)[1].position == practice.position


def test_yesterdays_run_says_that_it_keeps_the_streak_and_does(manager, clock):
    play(manager.start(CRAWLER, StartOptions(day=today())))
    clock.moment += timedelta(1)
    play(manager.start(CRAWLER, StartOptions(day=today())), 1)
    clock.moment += timedelta(1)
    assert replaced(manager, CRAWLER, StartOptions(day=today())) is None
    play(manager.start(CRAWLER, StartOptions(day=today())), 1)
    wednesday, tuesday = manager.in_progress(CRAWLER)
    assert listing(tuesday).note == "Still ranked. Finish it to keep your streak."
    assert (play(tuesday).score.ranked, play(wednesday).score.ranked) == (True, True)
    assert calendar(manager).streak == 3


def test_one_daily_run_too_many_files_the_oldest(manager):
    days = [f"2026-03-{day:02}" for day in range(1, MAX_DAILY_RUNS + 2)]
    start_run("crawler", None, day="2026-02-01")  # with no move, it takes no room
    for day in days[:-1]:
        play(start_run("crawler", None, day=day), 1)
    assert days[0] in replaced(manager, CRAWLER, StartOptions(day=days[-1])).abandon_warning
    start_run("crawler", None, day=days[-1])
    assert sorted(run.slot for run in manager.in_progress(CRAWLER)) == [*map(daily_seed, days[1:])]
    assert [score.seed for score in manager.leaderboard(CRAWLER)] == [daily_seed(days[0])]


class Killed(BaseException):
    pass


@pytest.mark.slow
@pytest.mark.parametrize("kind", sorted(path.name for path in OLD_SAVES.iterdir()))
def test_an_old_save_moves_to_its_slot_wherever_a_kill_comes(kind, manager, home, monkeypatch):
    old = json.loads((OLD_SAVES / kind / "saves" / "coins.json").read_text())
    for survived in count():
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(OLD_SAVES / kind, home)
        left = iter(range(survived))

        def until_killed(change, left=left):
            def guarded(*arguments, **options):
                if next(left, None) is None:
                    raise Killed
                return change(*arguments, **options)

            return guarded

        with monkeypatch.context() as patch:
            for name in ("rename", "replace", "unlink"):
                patch.setattr(Path, name, until_killed(getattr(Path, name)))
            patch.setattr(files, "sync", until_killed(files.sync))
            try:
                finished = manager.in_progress(COINS)
            except Killed:
                finished = None
        [run] = manager.in_progress(COINS)
        assert (run.slot, run.position) == (kind, f"{old['run']['id']}:{old['commands']}")
        assert run.unranked == old["unranked"]
        assert (len(run.recording()), manager.take_notices()) == (old["commands"] + 1, [])
        if finished:
            break
    assert survived > 3
