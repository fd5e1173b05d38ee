"""What the menu offers for the next run."""

from datetime import timedelta

import pytest

from tests.bot_play import play, start_run
from undercroft import games
from undercroft.runs.saved_runs import last_choice
from undercroft.runs.start_options import today

DELVE = games.entry("delve")
DANCER = {"difficulty": "hard", "hero": "dancer", "oaths": ("frail",)}


@pytest.fixture
def offered(manager, clock):
    def choice():
        clock.moment += timedelta(minutes=1)
        return last_choice(DELVE, manager.in_progress(DELVE), manager.leaderboard(DELVE))

    return choice


def test_it_is_what_you_chose_last_whether_that_run_is_over_or_not(offered):
    assert offered() == {}
    run = start_run("delve", None, chosen=DANCER)
    assert offered() == DANCER
    play(run)
    assert offered() == DANCER
    start_run("delve", None, chosen={"hero": "sapper"})
    assert offered() == {"difficulty": "normal", "hero": "sapper", "oaths": ()}


def test_the_days_run_is_no_choice_of_yours(offered):
    start_run("delve", None, chosen=DANCER)
    daily = start_run("delve", None, day=today())
    assert offered() == DANCER
    play(daily)
    assert offered() == DANCER


def test_older_rules_are_not_offered_again(offered):
    start_run("delve", None, difficulty="easy", rules=1)
    assert offered() == {"difficulty": "easy"}
