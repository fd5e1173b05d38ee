import pickle
import sys
import tracemalloc

import numpy as np
import pytest

import undercroft
from tests.envs.episodes import make, plain
from undercroft.bots import new_bot
from undercroft.engine.dealer import DEALER
from undercroft.envs import pool

every_game = pytest.mark.parametrize("name", ["delve", "rogue", "crawler", "coins"])

DEALING = {"delve": "deal", "rogue": "generate", "crawler": "opening", "coins": "deal"}


def two_levels(name, seed):
    """A bot's commands into the third level, or to the end."""
    game, bot, commands = undercroft.new_game(name, seed, rules=1), new_bot(name, "careful", ""), []
    stage = undercroft.games.entry(name).scoring.stage
    while not game.outcome and game.frame().status[stage] != 3:
        for step in game.expand(bot(game.frame())):
            game.apply(step)
            commands.append(step)
    assert game.outcome != "lost"
    return commands


def episode(env, seed, commands):
    seen = [env.reset(options={"seed": seed})]
    seen += [env.step(env.unwrapped.commands.index(command)) for command in commands]
    return [(plain(first), *rest, info["action_mask"].tolist()) for first, *rest, info in seen]


def deals_during(name, play):
    deals = []

    def note(frame, event, _):
        if event == "call" and frame.f_code.co_name == DEALING[name]:
            deals.append(frame.f_code)

    sys.setprofile(note)
    try:
        return play(), len(deals)
    finally:
        sys.setprofile(None)


@every_game
def test_a_pool_deals_each_level_once_and_plays_the_same_game(name):
    pool._packed.cache_clear()
    commands, env = two_levels(name, 7), make(name, levels=10)
    unpooled = episode(make(name), 7, commands)
    levels = 1 if name == "coins" else 3
    assert deals_during(name, lambda: episode(env, 7, commands)) == (unpooled, levels)
    assert deals_during(name, lambda: episode(env, 7, commands)) == (unpooled, 0)
    assert DEALER.get() is None


@every_game
def test_every_reset_draws_from_the_pool_even_with_a_seed(name):
    env = make(name, levels=3, first_level=np.int64(50))
    seeded = [env.reset(seed=seed)[1]["seed"] for seed in range(30)]
    assert set(seeded) == {env.reset()[1]["seed"] for _ in range(30)} == {"50", "51", "52"}
    observation, info = env.reset(seed=4)
    assert info["seed"] == seeded[4]
    assert plain(observation) == plain(make(name).reset(seed=int(info["seed"]))[0])


def test_difficulties_have_their_own_levels():
    def board(**options):
        return plain(make("coins", **options).reset(options={"seed": 0})[0])

    assert board(levels=1) != board(levels=1, difficulty="easy") == board(difficulty="easy")


def test_a_pool_deals_nothing_until_it_is_needed():
    _, deals = deals_during("coins", lambda: make("coins", levels=10**12).reset(seed=0))
    assert deals == 1


@every_game
def test_a_pooled_environment_can_be_pickled(name):
    env = make(name, levels=5).unwrapped
    env.reset(seed=1)
    assert plain(pickle.loads(pickle.dumps(env)).reset()[0]) == plain(env.reset()[0])


@pytest.mark.parametrize("depth", [1, 21])
def test_the_largest_levels_keep_to_the_stated_memory(depth):
    from undercroft.games.rogue.making.levels import generate

    tracemalloc.start()
    for seed in range(20):
        pool.dealt_once(generate.__wrapped__, seed, depth, 150)
    kept = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, pool.__file__)])
    tracemalloc.stop()
    each = sum(trace.size for trace in kept.traces) / 20
    assert 0 < each * pool._packed.cache_info().maxsize < 100e6


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"levels": 0}, "levels must be a whole number from 1 to .*, not 0"),
        ({"levels": 10**30}, "levels must be"),
        ({"levels": 2.5}, "not 2.5"),
        ({"levels": "20"}, "not '20'"),
        ({"levels": True}, "not True"),
        ({"levels": 5, "first_level": -1}, "first_level must be a whole number from 0"),
        ({"first_level": 5}, "first_level needs levels"),
        (
            {"levels": 5, "board": "\n".join(undercroft.new_game("coins", 1).frame().map)},
            "not both",
        ),
    ],
)
def test_a_bad_pool_is_refused_before_any_reset(options, error):
    with pytest.raises(ValueError, match=error):
        make("coins", **options)


@pytest.mark.parametrize("seed", [4, 10, "07", "tavoki-42", "²", "9" * 5000])
def test_a_seed_outside_the_pool_is_refused(seed):
    with pytest.raises(ValueError, match="not among this environment's levels, 5 to 9"):
        make("crawler", levels=5, first_level=5).reset(options={"seed": seed})
