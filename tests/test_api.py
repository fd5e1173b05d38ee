"""The public names, which every later release keeps."""

import pytest

import undercroft
from undercroft import games


def test_the_public_names():
    assert undercroft.__all__ == ["Frame", "Game", "Refused", "new_game"]


@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_is_played_without_touching_the_disk(name, home):
    game = undercroft.new_game(name)
    with pytest.raises(undercroft.Refused):
        game.apply("dance")
    assert game.frame() == undercroft.new_game(name, game.frame().seed.upper()).frame()
    game.apply(game.legal_commands()[0])
    assert game.frame().turn == 1
    assert not home.exists()


def test_a_bad_argument_is_a_value_error_that_names_the_choices():
    with pytest.raises(ValueError, match="rogue, crawler, coins"):
        undercroft.new_game("chess")


@pytest.mark.parametrize("name", games.NAMES)
def test_a_question_is_answered_in_the_messages_and_takes_no_turn(name):
    game = undercroft.new_game(name, "1")
    before = game.frame()
    game.apply("look {} {}".format(*before.you))
    assert "you" in " ".join(game.frame().messages).lower()
    assert game.frame().messages != before.messages
    assert game.frame().turn == 0


def test_a_command_of_many_turns_leaves_all_its_messages_and_why_it_stopped():
    game = undercroft.new_game("rogue", "1")
    game.apply("explore")
    assert "pick up" in game.frame().messages[0]
    assert "You stop" in game.frame().messages[-1]
