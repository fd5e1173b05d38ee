"""Tries, points, and the way from one room to the next."""

from functools import partial

import pytest

import undercroft
from tests.games.tactics.scenes import CHARGE, WAITING, play, scene, solve, status
from undercroft import Refused
from undercroft.games.tactics import questions
from undercroft.games.tactics.card import card
from undercroft.games.tactics.rooms.solver import answers


def test_clearing_a_chosen_room_wins_and_names_its_idea():
    game = play(scene(WAITING), "wait, right")
    assert (game.outcome, *status(game, "phase", "score", "theme")) == ("won", "over", 3, "waiting")
    assert game.legal_commands() == []


def test_a_try_fails_when_the_turns_run_out():
    game = play(scene(WAITING), "left, wait")
    assert status(game, "phase", "failure") == ("failed", "You are out of turns.")
    assert (game.legal_commands(), game.frame().forecast) == (["retry", "reveal"], {})


def test_a_try_fails_as_soon_as_every_move_would_hurt():
    game = play(scene("Clear it in 4/z.@.z/zombie: hp 3/zombie: hp 3/rapier"), "wait")
    assert status(game, "phase", "turns_left") == ("failed", 3)
    assert game.frame().messages[-1] == "Every move from here would hurt."


def test_a_move_that_hurts_fails_a_programs_try():
    game = play(scene(CHARGE), "right")
    assert status(game, "phase", "hp", "failure") == ("failed", 16, "You are hurt by the boar.")


def test_a_persons_move_that_would_hurt_is_declined():
    game = scene(CHARGE)
    with pytest.raises(Refused, match="the boar would hurt you"):
        game.command_for("right")
    assert game.command_for("up") == "up"


def test_a_retry_puts_the_room_back_and_is_refused_at_its_start():
    game, start = scene(CHARGE), scene(CHARGE).frame()
    again = play(game, "right, retry").frame()
    assert (again.map, again.others, again.forecast) == (start.map, start.others, start.forecast)
    with pytest.raises(Refused, match="at its start"):
        game.apply("retry")
    assert status(game, "tries", "hp") == (2, 20)


@pytest.mark.parametrize(("retries", "points"), [(0, 3), (1, 2), (2, 2), (3, 1), (9, 1)])
def test_points_fall_with_the_tries(retries, points):
    game = play(scene(WAITING), "left, retry, " * retries + "wait, right")
    assert (game.outcome, game.summary().score) == ("won", points)


def test_a_run_is_three_rooms_and_is_lost_if_one_was_revealed():
    game = undercroft.new_game("tactics", seed="three")
    solve(game)
    assert (game.legal_commands(), card(game.frame())) == (["next"], "🟩⬜⬜")
    play(game, "next, reveal")
    assert status(game, "phase", "room", "score") == ("solved", 2, 3)
    game.apply("next")
    play(game, f"{game.legal_commands()[0]}, retry")
    solve(game)
    assert (game.outcome, game.summary().score, card(game.frame())) == ("lost", 5, "🟩⬛🟨")


def test_nothing_tells_the_answer_or_its_theme_before_the_room_is_done():
    game = scene(WAITING)
    assert status(game, "theme", "moral") == (None, None)
    with pytest.raises(Refused, match="once the room is solved or revealed"):
        game.ask("answer")


@pytest.mark.parametrize("commands", ["left, reveal", "wait, right"])
def test_the_answer_can_be_stepped_through(commands):
    answer = play(scene(WAITING), commands).ask("answer")
    assert [frame.map[2] for frame in answer.frames] == ["|.@.z.|", "|.@z..|", "|.@...|"]
    assert answer.text.startswith("Wait; strike the zombie on the right. Waiting:")
    assert not any(frame.forecast for frame in answer.frames)


def test_a_hint_gives_the_next_move_or_says_that_the_try_is_spoiled():
    hints = [play(scene(WAITING), moves).ask("hint").command for moves in ("", "wait", "left")]
    assert hints == ["wait", "right", "retry"]


def test_a_hint_that_would_take_too_long_a_search_advises_a_retry(monkeypatch):
    game = play(scene(WAITING.replace("in 2", "in 6")), "left")
    monkeypatch.setattr(questions, "answers", partial(answers, most_moves=3))
    assert game.ask("hint").command == "retry"


def test_a_preview_shows_where_each_enemy_will_step():
    (zombie,) = scene(WAITING).ask("preview wait").preview.others
    assert (zombie.x, zombie.y) == (3, 2)


@pytest.mark.parametrize(
    ("before", "command", "cause"),
    [
        ("", "next", "First clear this room"),
        ("", "left", "The pit is in the way"),
        ("", "shove up", "Nobody is there"),
        ("", "use 1", "nothing in slot 1"),
        ("", "look 7 1", "off the map"),
        ("", "preview retry", "Only a move"),
        ("", "explore", "no command 'explore'"),
        ("right", "up", "This try has failed"),
        ("up", "reveal", "The run is over"),
    ],
)
def test_a_refused_command_says_why_and_changes_nothing(before, command, cause):
    game = play(scene(CHARGE), before)
    snapshot = game.snapshot()
    with pytest.raises(Refused, match=cause):
        game.apply(command)
    assert game.snapshot() == snapshot


def test_a_room_with_no_answer_is_not_played():
    with pytest.raises(ValueError, match="no answer in 1 turn"):
        scene("Clear it in 1/@.z")


@pytest.mark.parametrize(
    ("floor", "hero", "move"),
    [
        ("@b./", "dancer", "vault"),
        ("@.b/you: on fire, ", "trickster", "swap"),
        ("b@./", "sapper", "mine"),
    ],
)
def test_a_rooms_hero_has_their_own_move_and_no_other(hero, floor, move):
    game = scene(f"1 turn/{floor}{hero}")
    assert status(game, "hero", "signature") == (hero, move)
    with pytest.raises(Refused, match=f"your own move is the {move}"):
        game.apply("shove right")
    assert play(game, f"{move} right").outcome == "won"
