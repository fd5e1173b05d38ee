"""The review and Try again, in a real pseudo-terminal."""

import pytest

from tests.bot_play import finish, play, saved, start_run
from tests.reviews.reviewed_runs import FIXTURES
from tests.terminal.pseudo_terminal import DOWN, ENTER, RIGHT
from tests.terminal.test_random_input import survives
from undercroft import games

(LOST,) = FIXTURES.glob("release-1.0.0/home/recordings/crawler-*66d29abf*")
(LONG,) = FIXTURES.glob("release-1.0.0/home/recordings/rogue-*adc85f83*")


def open_review(terminal, path):
    return terminal("replay", path).sees("r review").press("r")


def test_both_lines_are_stepped_through_and_the_moment_is_tried_again(terminal):
    screen = open_review(terminal, LOST).sees("The last escape", "7 turns before your death")
    screen.press(ENTER).sees("You played: step left.", "Better: step up.", "Better line  0/10")
    screen.press(RIGHT).sees("1/10  Next: use the smoke.")
    screen.press("\t", "\x1b[F").sees("As played  7/7", "You are eaten")
    screen.press("\t", RIGHT, "t").sees("unranked", "q leave")
    assert saved("crawler").turn == 135


def test_a_try_from_the_viewer_asks_before_it_replaces_another(terminal):
    earlier = play(start_run("crawler", "earlier", practice=()), 1)
    screen = terminal("replay", LOST).sees("t try again")
    screen.press(RIGHT, "\x1b[H", RIGHT, RIGHT).sees("turn 2 ").press("t").sees("Abandon it")
    assert saved("crawler") == earlier.frame
    screen.press(DOWN, ENTER).sees("unranked", "q leave")
    assert (saved("crawler").turn, saved("crawler").seed != earlier.frame.seed) == (2, True)


def test_a_long_review_shows_its_progress_and_can_be_left(terminal):
    screen = open_review(terminal, LONG).sees("Playing the run through")
    screen.press("q").sees("r review")


def test_delves_fights_are_listed_and_opened(terminal, home):
    finish("delve", "1", rules=1)
    screen = open_review(terminal, next(home.glob("recordings/*"))).sees(", bot lost")
    screen.press(DOWN).sees("You went in with").press(ENTER).sees("♥", " 0/")


@pytest.mark.parametrize("game", games.NAMES)
def test_the_review_survives_random_input(terminal, home, game):
    finish(game, "1")
    screen = open_review(terminal, next(home.glob("recordings/*"))).sees("step through it")
    survives(screen, f"reviewing {game}", home)
