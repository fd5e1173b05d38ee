"""Runs of each kind stand side by side in the page, and none is taken for another."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.bot_play import play, start_run
from tests.ladder_play import FIRST, begin
from tests.web.home_steps import daily, listed, offered
from tests.web.sharing_steps import lost_code
from undercroft import games
from undercroft.runs.challenges import open_challenge
from undercroft.runs.manager import RunManager
from undercroft.runs.practice import practice_from
from undercroft.runs.sharing import share_of
from undercroft.runs.start_options import daily_seed, today

COINS, CRAWLER = games.entry("coins"), games.entry("crawler")


pytestmark = pytest.mark.usefixtures("clock")


def try_again(tab, step):
    """From a challenge's page."""
    tab.page.get_by_role("link", name="Watch").click()
    expect(tab.button("Pause")).to_be_visible()
    tab.page.get_by_role("slider").fill(str(step))
    expect(tab.page.locator("footer").get_by_text(f"{step} / ")).to_be_visible()
    tab.button("Try again from here").click()


def test_six_runs_of_one_game_are_listed_and_each_continues_through_a_reload(manager, clock, visit):
    yesterdays = start_run("coins", None, day=today())
    play(yesterdays, 1)
    clock.moment += timedelta(1)
    friend = open_challenge(lost_code("coins"))
    runs = {
        "Continue": yesterdays,
        "Coin Race In progress": play(start_run("coins", None, day=today()), 1),
        "Coin Race walls": play(start_run("coins", "mine", difficulty="easy"), 1),
        "Challenge": play(manager.start(COINS, friend.options), 1),
        "Ladder board": play(begin(FIRST), 1),
        "Practice": play(manager.start(COINS, practice_from(friend.recording, 2)), 1),
    }
    tab = visit("/")
    expect(listed(tab)).to_have_count(4)
    others = [*list(runs.values())[1:], yesterdays]
    for (name, run), other in zip(runs.items(), others, strict=True):
        tab.page.get_by_role("link", name=name).or_(daily(tab, name)).click()
        expect(tab.page.locator("header")).to_contain_text(f"Seed {run.setup.seed} ")
        play(other, 1)  # which is now the latest
        with tab.page.expect_response("**/coins/open") as reply:
            tab.page.reload()
        assert reply.value.json()["position"] == run.position
        expect(tab.page.locator("header")).to_contain_text(f"Seed {run.setup.seed} ")
        tab.press("q")
    assert (len(manager.in_progress(COINS)), manager.leaderboard(COINS)) == (6, [])


def test_try_again_on_a_friends_daily_asks_and_costs_nothing_without_a_move(store, manager, visit):
    theirs = play(start_run("crawler", None, RunManager(store, stored=False), day=today()))
    tab = visit(f"/challenge/{share_of(theirs.recording(), None).code}")
    try_again(tab, 1)
    expect(tab.dialog).to_contain_text("A move of practice costs you your one ranked try")
    assert manager.in_progress(CRAWLER) == []
    tab.answer("Play it")
    expect(tab.page.get_by_title("Unranked, since it is practice")).to_be_visible()
    tab.press("q")
    daily(tab, "Dungeon Crawler Play").click()
    expect(tab.page.locator("header")).to_contain_text(f"Seed {daily_seed()} · ranked")
    assert manager.leaderboard(CRAWLER) == []


def test_the_same_seed_begins_at_its_beginning_after_practice_on_it(manager, visit):
    link = f"/challenge/{lost_code('rogue')}"
    tab = visit(link)
    try_again(tab, 20)
    expect(tab.page.get_by_title("Unranked, since it is practice")).to_be_visible()
    tab.press(".")
    tab.settle()
    tab.go(link)
    with tab.page.expect_response("**/rogue/open") as reply:
        tab.button("Play the same seed").click()
    expect(tab.page.locator(".rival-line")).to_contain_text("Wanda")
    assert reply.value.json()["frame"]["turn"] == 0
    runs = manager.in_progress(games.entry("rogue"))
    assert [(run.slot, run.frame.turn) for run in runs] == [("challenge", 0), ("practice", 21)]


def test_yesterdays_run_says_that_it_keeps_the_streak_and_todays_leaves_it_be(clock, visit):
    play(start_run("crawler", None, day=today()))
    clock.moment += timedelta(1)
    tuesdays = play(start_run("crawler", None, day=today()), 1)
    clock.moment += timedelta(1)
    tab = visit("/")
    daily(tab, "Dungeon Crawler Play").click()
    expect(tab.page.locator("header")).to_contain_text(f"Seed {daily_seed()} · ranked")
    tab.press("q")
    expect(tab.page.get_by_text("Still ranked. Finish it to keep your streak.")).to_be_visible()
    offered(tab).click()
    expect(tab.page.locator("header")).to_contain_text(f"Seed {tuesdays.setup.seed} · ranked")
    play(tuesdays)
    tab.press("q")
    expect(tab.page.locator(".streak")).to_have_text("2-day streak")
    expect(listed(tab)).to_have_count(0)
