import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import undercroft
from tests.envs.episodes import make, no_warnings, plain, rows, side_by_side

pytestmark = no_warnings
every_game = pytest.mark.parametrize("name", ["delve", "rogue", "crawler", "coins"])

SCORES = {"delve": "gold", "rogue": "gold", "crawler": "score", "coins": "player"}


def wander(env, info, steps):
    """Yield each step of a walk by the mask, to the end of the game at most."""
    env.action_space.seed(0)
    for _ in range(steps):
        observation, _, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        yield observation, info
        if terminated:
            return


@pytest.mark.smoke
@every_game
def test_gymnasiums_checker_has_nothing_to_say(name):
    check_env(make(name, render_mode="ansi").unwrapped)


@pytest.mark.parametrize(
    ("name", "actions", "limit", "shapes"),
    [
        (
            "delve",
            40,
            10_000,
            {"boons": (22,), "enemies": (16, 12), "forecast": (40,), "inventory": (4,)}
            | {"map": (21, 41), "marks": (15, 21), "offers": (3,), "reach": (15, 21)}
            | {"status": (17,), "things": (16, 5), "view": (15, 21)},
        ),
        (
            "rogue",
            78,
            30_000,
            {"effects": (3, 2), "enemies": (16, 8), "inventory": (4, 9, 2), "locks": (4, 5)}
            | {"map": (26, 80), "status": (15,)},
        ),
        (
            "crawler",
            16,
            1000,
            {"danger": (11, 17), "inventory": (3,), "map": (11, 17), "monsters": (16, 7)}
            | {"offers": (2,), "status": (9,)},
        ),
        ("coins", 104, 500, {"map": (10, 10), "route": (10, 10), "status": (8,)}),
    ],
)
def test_an_id_keeps_its_spaces_and_its_limit(name, actions, limit, shapes):
    env = make(name)
    assert env.action_space == gymnasium.spaces.Discrete(actions)
    assert {key: space.shape for key, space in env.observation_space.items()} == shapes
    assert env.spec.max_episode_steps == limit
    assert env.unwrapped.commands[:4] == ("up", "down", "left", "right")


@pytest.mark.parametrize(
    ("name", "commands"),
    [
        ("delve", {4: "wait", 5: "shove up", 9: "use 1", 10: "use 1 up", 28: "use 4 right"}),
        (
            "delve",
            {29: "explore", 30: "exit", 31: "take", 32: "take 1", 36: "choose 1", 39: "skip"},
        ),
        ("rogue", {4: "wait", 5: "unwield", 6: "use weapon 1", 15: "use food 1"}),
        ("rogue", {24: "use elixir 1", 33: "use scroll 1", 42: "drop weapon 1"}),
        ("rogue", {77: "drop scroll 9"}),
        ("crawler", {4: "use 1", 7: "skip", 8: "choose 1", 10: "choose 1 1", 13: "choose 2 1"}),
        ("coins", {4: "wall 0 0", 4 + 10 * 7 + 2: "wall 2 7"}),
    ],
)
def test_an_id_keeps_the_numbers_of_its_actions(name, commands):
    assert {action: make(name).unwrapped.commands[action] for action in commands} == commands


@every_game
def test_an_episode_is_the_game_of_its_seed_and_its_rewards_add_up_to_the_score(name):
    env, total = make(name), 0
    commands = env.unwrapped.commands
    for observation, reward, terminated, info, frame in side_by_side(name, 7, 1500):
        total += reward
        mask = info["action_mask"]
        assert observation in env.observation_space
        assert rows(observation["map"]) == frame.map
        assert (mask.dtype, mask.shape) == (np.int8, (len(commands),))
        allowed = {commands[action] for action in mask.nonzero()[0]}
        assert allowed - {"explore", "exit"} == set(frame.legal) - {"undo"}
        assert (terminated, info.get("outcome")) == (bool(frame.outcome), frame.outcome)
        assert total == frame.status[SCORES[name]]
    assert total > 0


@every_game
def test_an_action_outside_the_mask_changes_nothing_but_counts_toward_truncation(name):
    env = make(name, max_episode_steps=5)
    before, info = env.reset(seed=1)
    mask = info["action_mask"]
    for count, action in enumerate(np.flatnonzero(mask == 0)[:5], 1):
        observation, reward, terminated, truncated, info = env.step(action)
        assert plain(observation) == plain(before)
        assert plain(info) == {"action_mask": mask.tolist()}
        assert (reward, terminated, truncated) == (0.0, False, count == 5)
    assert truncated


@every_game
def test_action_masks_is_the_last_mask_as_booleans(name):
    env = make(name)
    for _, info in wander(env, env.reset(seed=1)[1], 50):
        masks = env.get_wrapper_attr("action_masks")()
        assert (masks.dtype, masks.tolist()) == (bool, info["action_mask"].tolist())
        masks[:] = False


@every_game
def test_a_refused_action_shows_the_latest_position_in_new_arrays(name):
    env = make(name)
    for observation, info in wander(env, env.reset(seed=1)[1], 50):
        for action in np.flatnonzero(info["action_mask"] == 0)[:3]:
            again = env.unwrapped.step(action)[0]
            assert plain(again) == plain(observation)
            again["map"][:] = 0


@every_game
def test_a_step_after_the_end_changes_nothing(name):
    env = make(name)
    *_, (last, info) = wander(env, env.reset(seed=1)[1], 30_000)
    assert (info["outcome"], info["action_mask"].any()) == ("lost", False)
    observation, reward, terminated, _, _ = env.step(0)
    assert (plain(observation), reward, terminated) == (plain(last), 0.0, True)


@every_game
def test_what_a_step_returns_is_the_callers_to_keep_and_to_change(name):
    env = make(name)
    kept = [(seen, plain(seen)) for seen, _ in wander(env, env.reset(seed=3)[1], 100)]
    assert all(plain(seen) == then for seen, then in kept)

    observation, info = env.reset(seed=3)
    env.action_space.seed(0)
    for _, then in kept:
        action = env.action_space.sample(info["action_mask"])
        for array in (*observation.values(), info["action_mask"]):
            array[:] = 1
        observation, *_, info = env.step(action)
        assert plain(observation) == then


@every_game
def test_a_reset_leaves_nothing_of_the_last_game(name):
    env = make(name)
    list(wander(env, env.reset(seed=3)[1], 2000))
    assert plain(env.reset(seed=4)[0]) == plain(make(name).reset(seed=4)[0])


@every_game
def test_resets_without_a_seed_give_new_games_that_can_be_played_again(name):
    env = make(name)
    env.reset(seed=5)
    (first, told), (_, next_told) = env.reset(), env.reset()
    assert len({"5", told["seed"], next_told["seed"]}) == 3
    assert rows(first["map"]) == undercroft.new_game(name, told["seed"], rules=1).frame().map
    env.reset(seed=5)
    assert env.reset()[1]["seed"] == told["seed"]


@every_game
def test_a_seed_in_words_is_an_option(name):
    observation, _ = make(name).reset(options={"seed": "Tavoki-42"})
    assert rows(observation["map"]) == undercroft.new_game(name, "tavoki-42", rules=1).frame().map


@every_game
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(name, clone):
    env = make(name).unwrapped
    _, info = env.reset(seed=2)
    twin = clone(env)
    played = [plain(seen) for seen, _ in wander(env, info, 60)]
    assert [plain(seen) for seen, _ in wander(twin, info, 60)] == played


@every_game
def test_ansi_rendering_is_the_map_the_figures_and_the_messages(name):
    env, frame = make(name, render_mode="ansi"), undercroft.new_game(name, 7, rules=1).frame()
    env.reset(seed=7)
    lines = env.render().splitlines()
    figures = lines.pop(len(frame.map))
    assert lines == frame.map + frame.messages
    assert f"{SCORES[name]} 0" in figures


@every_game
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_sync_and_async_vectors_play_alike_across_episodes(name):
    def play(mode):
        env_id = f"undercroft.envs:undercroft/{name.title()}-v0"
        envs = gymnasium.make_vec(env_id, 2, mode, max_episode_steps=25)
        envs.action_space.seed(0)
        _, info = envs.reset(seed=0)
        seen, ends = [], 0
        for _ in range(60):
            actions = envs.action_space.sample(tuple(info["action_mask"]))
            observation, rewards, terminated, truncated, info = envs.step(actions)
            assert observation in envs.observation_space
            seen.append((plain(observation), rewards.tolist()))
            ends += sum(terminated | truncated)
        envs.close()
        assert ends >= 4
        return seen

    assert play("sync") == play("async")


@pytest.mark.parametrize("action", [-1, 78, 1.0, "up", None, np.array([1, 2])])
def test_what_is_no_action_is_an_error(action):
    env = make("rogue").unwrapped
    env.reset(seed=0)
    with pytest.raises(ValueError, match=r"is no action\. Give a number from 0 to 77"):
        env.step(action)


def test_an_unknown_option_or_render_mode_is_named():
    with pytest.raises(ValueError, match="no option 'sead'"):
        make("rogue").reset(options={"sead": "7"})
    with pytest.raises(ValueError, match="no render mode 'human'"):
        type(make("rogue").unwrapped)(render_mode="human")


def test_nothing_works_before_a_reset():
    env = make("rogue", render_mode="ansi")
    for call in (env.render, env.unwrapped.action_masks, lambda: env.step(0)):
        with pytest.raises(ResetNeeded):
            call()


@pytest.mark.parametrize("missing", ["gymnasium", "numpy"])
def test_without_the_extra_the_import_says_how_to_install_it(missing):
    code = f"import sys, undercroft; sys.modules[{missing!r}] = None; import undercroft.envs"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stderr.endswith(f'need {missing}. In the clone, run: pip install ".[gym]"\n')
