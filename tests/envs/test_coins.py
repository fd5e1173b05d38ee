import numpy as np
import pytest

import undercroft
from tests.envs.episodes import make, rows, side_by_side


def test_every_number_of_an_observation_is_in_the_frame():
    for seed in range(3):
        for observation, *_, frame in side_by_side("coins", seed, 100, erring=0):
            (monster,) = frame.others
            figures = [frame.status[name] for name in ("walls", "player", "monster", "par")]
            assert observation["status"].tolist() == [*frame.you, monster.x, monster.y, *figures]
            route, steps = frame.marks["route"], observation["route"]
            assert {(x, y): steps[y, x] for y, x in np.argwhere(steps)} == {
                tile: route.index(tile) + 1 for tile in route
            }
        assert frame.outcome == "won"


def test_the_difficulty_chooses_the_board():
    observation, _ = make("coins", difficulty="easy").reset(seed=7)
    easy, normal = (undercroft.new_game("coins", 7, difficulty=d) for d in ("easy", None))
    assert rows(observation["map"]) == easy.frame().map != normal.frame().map


def test_a_chosen_board_is_played_after_every_reset():
    board = undercroft.new_game("coins", "any").frame().map
    env = make("coins", board="\n".join(board))
    assert rows(env.reset(seed=1)[0]["map"]) == rows(env.reset()[0]["map"]) == board


def test_a_bad_difficulty_is_refused_before_any_reset():
    with pytest.raises(ValueError, match="no difficulty 'hrad'"):
        make("coins", difficulty="hrad")
