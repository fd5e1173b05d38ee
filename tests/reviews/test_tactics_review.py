"""Tactics' own review, and the rooms that Delve's review makes of missed finishes."""

import pytest

from tests.bot_play import finish, follow, start_run
from tests.games.delve.scenes import scene
from tests.games.tactics.scenes import WAITING, room
from undercroft import games
from undercroft.games.fight.review import Attempt
from undercroft.games.tactics.files.writing import written
from undercroft.reviews.delve.finishes import missed_finishes
from undercroft.reviews.report import as_text
from undercroft.reviews.review import Review


def reviewed(run):
    review = Review(run.recording())
    review.finish()
    return review


def test_a_rooms_answer_stands_beside_the_first_try_that_missed_it():
    commands = ["left", "wait", "retry", "up", "retry", "wait", "right"]
    review = reviewed(follow(start_run("tactics", "any", board=WAITING), commands))
    lesson = review.findings.lesson
    assert (lesson.step, lesson.played, lesson.better) == (0, ["left", "wait"], ["wait", "right"])
    assert "Better [ ]: wait; strike the zombie on the right." in as_text(review)
    assert lesson.note == "solved on try 3, 2 points"


def test_the_room_in_progress_is_left_out():
    review = reviewed(follow(start_run("tactics", "any"), ["reveal", "next"]))
    (moment,) = review.findings.moments
    assert review.lines(moment).better[-1].frame.others == []


def missed(text, commands):
    found = next(filter(None, missed_finishes(Attempt(room(text).fight, commands))), None)
    return found and (found[0], written(found[1]))


def test_a_wound_that_a_clean_finish_would_have_spared_becomes_a_room():
    found = missed("6 turns/@.z./zombie: hp 3/you: bomb", ["right", "right"])
    assert found == (0, "Clear it in 2\n@.z.\nzombie: hp 3")


def test_a_missed_finish_keeps_its_hero_and_needs_no_enemy_to_yield():
    fight = scene("z@..z", hero="sapper", hps=[3, 3]).world.fight
    made, found = next(filter(None, missed_finishes(Attempt(fight, ["wait", "left"]))))
    assert (made, written(found).splitlines()[2]) == (0, "you: sapper")
    assert found.turns > 1


def test_a_fight_with_no_wound_or_no_way_round_it_gives_none():
    assert missed("6 turns/@.z./zombie: hp 3", ["wait", "right"]) is None
    assert missed("6 turns/z@z", ["left", "left", "right", "right"]) is None


@pytest.mark.slow
def test_the_rooms_of_a_real_run_can_be_played():
    review = reviewed(finish("delve", "1", rules=1))
    puzzles = [moment.puzzle for moment in review.findings.moments if moment.puzzle]
    assert puzzles
    for puzzle in puzzles:
        entry = games.entry(puzzle.game)
        game = entry.start(entry.setup("mine", board=puzzle.board))
        while not game.outcome:
            game.apply(game.ask("hint").command)
        assert game.summary().score == 3
        assert puzzle.board in as_text(review)
