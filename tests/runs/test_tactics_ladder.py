"""Tactics' stars, its lessons for a newcomer, and rated puzzles that come back."""

import pytest
from msgspec import structs

from undercroft import games
from undercroft.engine.ladder import puzzle_name
from undercroft.games.tactics.dealing.bands import bank
from undercroft.games.tactics.ladder import puzzles
from undercroft.runs.ladder import Climb, ladder_result, options_for
from undercroft.runs.start_options import StartOptions, today
from undercroft.storage.scores import Score

TACTICS = games.entry("tactics")


def score(number, seed, points=3, **more):
    outcome = "won" if points else "lost"
    plain = Score(f"tactics-{number:06}", "", "", points, outcome, "", 9, seed, None, False, {})
    return structs.replace(plain, **more)


@pytest.mark.parametrize(
    ("points", "aided", "stars"),
    [(0, False, 0), (1, False, 1), (2, False, 2), (3, True, 2), (3, False, 3)],
)
def test_a_rooms_stars_are_its_points_and_a_hint_costs_the_third(points, aided, stars):
    scores = [score(1, "ladder-pit-1", points, aided=aided)]
    assert Climb(TACTICS, scores).progress.stars["ladder-pit-1"] == stars


def test_a_newcomer_goes_through_the_lessons_and_then_to_todays_run():
    scores = []
    while lesson := Climb(TACTICS, scores).lesson:
        scores.append(score(len(scores), lesson.name))
    assert [each.seed for each in scores] == [f"ladder-lesson-{n}" for n in range(1, 9)]
    assert ladder_result(TACTICS, scores, scores[0]).next_label == "Next room"
    assert ladder_result(TACTICS, scores, scores[-1]).next.day == today()


def test_nobody_is_sent_to_lessons_after_a_dealt_run_or_in_a_game_without_them():
    assert Climb(TACTICS, [score(1, "any", difficulty="easy")]).lesson is None
    assert Climb(games.entry("coins"), []).lesson is None


def test_a_lesson_spends_no_ranked_try(manager):
    run = manager.start(TACTICS, options_for(Climb(TACTICS, []).lesson))
    run.press("right")
    assert run.score.outcome == "won"
    assert manager.start(TACTICS, StartOptions(day=today())).unranked is None


def served(results):
    """The puzzles that come, for so many points each."""
    scores = []
    for points in results:
        scores.append(score(len(scores), Climb(TACTICS, scores).next_puzzle().name, points))
    return scores


def test_only_the_first_try_at_a_room_raises_the_rating():
    assert [Climb(TACTICS, served([points])).progress.rating > 1000 for points in (3, 2)] == [
        True,
        False,
    ]


def test_a_failed_puzzle_comes_back_unrated_and_after_twice_as_long_if_it_is_failed_again():
    scores = served([2, 3, 3, 3, 3, 0, *[3] * 20])
    assert [n for n, each in enumerate(scores) if each.seed == scores[0].seed] == [0, 5, 14]
    assert len({each.seed for each in scores}) == len(scores) - 2
    assert len({Climb(TACTICS, scores[:count]).progress.rating for count in (14, 15)}) == 1


def test_solving_it_again_at_once_does_not_spare_it():
    first = served([0])[0]
    progress = Climb(TACTICS, [first, score(1, first.seed)]).progress
    assert [*progress.failed] == [first.seed]


@pytest.mark.slow
def test_puzzles_go_on_after_the_bank():
    tried = {puzzle_name(number, each.rating) for number, each in bank().items()}
    puzzle = puzzles.puzzle_near(1200, tried)
    assert puzzle.name not in tried
    assert (
        TACTICS.start(TACTICS.setup(puzzle.name, board=puzzle.board)).ask("hint").command != "retry"
    )
