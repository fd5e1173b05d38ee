import numpy as np
import pytest
from msgspec.structs import replace

import undercroft
from tests.envs.episodes import make, side_by_side
from tests.games.delve.scenes import play, scene
from undercroft.envs.rendering import rendered

SIZES = {"delve": (576, 896), "rogue": (480, 1312), "crawler": (576, 784), "coins": (544, 512)}


@pytest.mark.parametrize("name", SIZES)
def test_every_picture_of_an_episode_has_one_size_that_codecs_accept(name):
    env = make(name, render_mode="rgb_array")
    env.action_space.seed(0)
    _, info = env.reset(seed=1)
    pictures = [env.render()]
    while "outcome" not in info and len(pictures) < 100:
        *_, info = env.step(env.action_space.sample(info["action_mask"]))
        pictures.append(env.render())
    assert {(each.shape, each.dtype.name) for each in pictures} == {((*SIZES[name], 3), "uint8")}
    assert not any(side % 16 for side in SIZES[name])
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)


def differs(frame, **changes):
    """Below the status line."""
    one, other = (rendered(each, "rgb_array")[48:] for each in (frame, replace(frame, **changes)))
    return not np.array_equal(one, other)


@pytest.mark.parametrize(("name", "mark"), [("coins", "route"), ("crawler", "danger")])
def test_the_marks_are_drawn(name, mark):
    frame = undercroft.new_game(name, 7).frame()
    assert differs(frame, marks=frame.marks | {mark: ()})


@pytest.mark.parametrize("name", ["delve", "rogue", "crawler"])
def test_an_enemys_hp_is_drawn(name):
    frames = (frame for *_, frame in side_by_side(name, 7, 500, erring=0))
    frame = next(each for each in frames if each.others and each.others[0].intent != "sleep")
    first, *rest = frame.others
    assert differs(frame, others=[replace(first, hp=first.hp + 1), *rest])


def test_a_mine_is_drawn():
    frame = play(scene("@.&O", hero="sapper"), "mine right").frame()
    assert differs(frame, map=[row.replace("$", ".") for row in frame.map])


def test_a_blow_is_drawn_with_its_damage():
    frame, enemy = next(
        (frame, enemy)
        for *_, frame in side_by_side("delve", 7, 500, erring=0)
        for enemy in frame.others
        if enemy.intent == "land"
    )
    harder = replace(enemy, threats=(replace(enemy.threats[0], damage=20),))
    assert differs(frame, others=[harder if each is enemy else each for each in frame.others])
