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
