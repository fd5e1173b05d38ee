"""The menu opens on today's runs, the streak and the calendar."""

import re
from datetime import date, datetime, timedelta

from tests.bot_play import latest, play, saved, start_run
from tests.terminal.pseudo_terminal import DOWN, ENTER, LEFT, UP
from undercroft import games
from undercroft.runs.daily import daily_terms, time_left
from undercroft.runs.start_options import StartOptions, daily_seed, today


def down_to(game):
    """From a newcomer's lesson, which leads the list."""
    return [DOWN] * (1 + games.NAMES.index(game))


def test_todays_runs_follow_a_newcomers_lesson(terminal):
    screen = terminal().sees("[ Today ]", "Streak: 0 days")
    assert re.search(
        f"Coin Race +to play, {daily_terms(games.entry('coins'), today())}", screen.text
    )
    chosen = StartOptions(day=today()).setup(games.entry("delve")).options
    assert re.search(f"Delve +{chosen['hero']}, {chosen['oaths'][0]} ", screen.text)
    screen.press(*down_to("delve"), ENTER).sees("Crypt 1")
    assert saved("delve").seed == daily_seed()


def test_today_tells_how_each_run_went_and_the_streak_in_ascii_too(terminal):
    score = play(start_run("crawler", None, day=today())).score
    play(start_run("rogue", None, day=today()), 2)
    screen = terminal(LANG="C").sees("Streak: 1 day", f" {int(today()[-2:])}*", "in progress")
    assert "done:" not in screen.sees(f"lost, score {score.score}").text
    screen.press(*down_to("crawler")).sees(score.cause[1:])
    assert screen.output.isascii()


def test_today_shows_the_time_left_until_the_next_runs(terminal):
    assert time_left(datetime(2031, 5, 5, 18, 47, 30)) == "5 h 13 min"
    assert time_left(datetime(2031, 5, 5, 23, 59, 59)) == "1 min"
    assert re.search(r"New runs in (\d+ h )?\d+ min", terminal().sees("New runs in").text)


def test_a_saved_run_is_continued_from_today(terminal):
    play(start_run("rogue", "kept"), 2)
    screen = terminal()
    screen.click(*screen.find("Continue")).sees("seed kept")


def test_a_past_day_is_played_unranked_and_no_later_day_can_be_chosen(terminal, manager):
    screen = terminal()
    screen.click(*screen.find("Past days")).sees("played on the day")
    screen.press(DOWN, UP, LEFT, ENTER).sees("Which game?")
    screen.press(*[DOWN] * games.NAMES.index("rogue"), ENTER).sees("Depth 1")
    run = latest(manager, games.entry("rogue"))
    assert run.setup.seed == daily_seed(str(date.fromisoformat(today()) - timedelta(8)))
    assert run.unranked


def test_the_ladder_is_opened_from_today_and_from_its_games_tab(terminal):
    screen = terminal().sees("0 of 192 stars")
    screen.click(*screen.find("Coin Race ladder")).sees("Rated puzzle").press("q")
    screen.select_game("coins").sees("Ladder: 0 of 192 stars")
    screen.click(*screen.find("Ladder  ")).sees("Rated puzzle")


def test_the_site_is_set_refused_and_cleared(terminal, home):
    screen = terminal().sees("Settings").press(UP, UP, ENTER).sees("Site").press(DOWN, ENTER)
    screen.sees("The address").press("x", ENTER).sees("is not an address")
    screen.press(*".org", ENTER).sees("https://x.org/")
    screen.press(ENTER).sees("The address", "https://x.org/_").press("\x15", ENTER)
    screen.until(lambda: 'site = ""' in (home / "settings.toml").read_text())
