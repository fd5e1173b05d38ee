"""Tactics in a real pseudo-terminal."""

import pytest

from tests.bot_play import finish, saved, start_run
from tests.games.tactics.scenes import CHARGE, WAITING
from tests.terminal.pseudo_terminal import DOWN, ENTER, LEFT, RIGHT, UP
from undercroft.reviews.review import Review


def test_a_newcomers_first_press_is_a_lesson_and_the_next_follows_in_one_more(terminal):
    shown = terminal().sees("Learn Tactics").press(ENTER).sees("Lesson 1", "Move into the zombie")
    shown.press(RIGHT).sees("SOLVED", "3 of 3 stars").press(ENTER).sees("Lesson 2", "So wait")
    shown.press("q").sees("lesson 2", "Tactics           to play")


@pytest.mark.parametrize("look", [{}, {"NO_COLOR": "1", "LANG": "C"}])
def test_a_move_that_would_hurt_is_shown_and_declined(terminal, look):
    start_run("tactics", "any", board=CHARGE)
    terminal("play", "tactics", **look).sees("hurt").press(RIGHT).sees("the boar would hurt you")
    assert saved("tactics").turn == 0


def test_a_failed_try_is_begun_again_and_costs_a_point(terminal):
    start_run("tactics", "any", board=WAITING)
    shown = terminal("play", "tactics").sees("Clear it in 2").press("p").sees("PREVIEW: wait", "←")
    shown.press("q", LEFT, UP).sees("FAILED", "out of turns").press(ENTER).sees("try 2")
    shown.press(".", RIGHT).sees("Waiting: let them").press(ENTER).sees("2 points", "Review")


def test_a_revealed_answer_is_stepped_through_and_a_double_press_skips_no_room(terminal):
    start_run("tactics", "any")
    shown = terminal("play", "tactics").sees("Clear it in").press("x").sees("scores nothing")
    shown.press(DOWN).hold(ENTER, 2).sees("the answer's next move").press(RIGHT).sees(" 1. ")
    shown.press(ENTER).sees("0  [@] [ ]", "preview")
    assert saved("tactics").status["room"] == 2


def test_a_missed_finish_of_delve_is_played_from_its_review(terminal):
    run = finish("delve", "1", rules=1)
    review = Review(run.recording())
    review.finish()
    place = next(n for n, moment in enumerate(review.findings.moments) if moment.puzzle)
    shown = terminal("replay", "last").sees("review").press("r").sees("missed a finish")
    shown.until(lambda: "Looking for" not in shown.text)
    shown.press(*[DOWN] * place).sees("f find the finish").press("f").sees("Clear it in")
