"""The real training libraries on every id. `scripts/training check` runs this, in its own venv."""

import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import torch
from gymnasium.utils.env_checker import check_env
from moviepy import VideoFileClip
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3 import DQN, PPO
from stable_baselines3.common import env_checker
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv, VecVideoRecorder

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_ppo.py"
SHORT = {"levels": 2, "max_episode_steps": 20}

torch.set_num_threads(1)


@pytest.fixture(params=["Tactics-v0", "Delve-v0", "Delve-v1", "Rogue-v0", "Crawler-v0", "Coins-v0"])
def env_id(request):
    return f"undercroft.envs:undercroft/{request.param}"


class CountRefused(BaseCallback):
    refused = 0

    def _on_step(self):
        masks, actions = self.locals["action_masks"], self.locals["actions"]
        self.refused += sum(not mask[action] for mask, action in zip(masks, actions, strict=True))
        return True


@pytest.mark.filterwarnings("error")
def test_gymnasiums_checker_has_nothing_to_say(env_id):
    check_env(gymnasium.make(env_id, render_mode="rgb_array").unwrapped)


# It takes any table for a badly made picture, but its policies flatten them all the same.
@pytest.mark.filterwarnings("error", "ignore:.*(unconventional shape|image|resolution)")
def test_stable_baselines_checker_passes(env_id):
    env = gymnasium.make(env_id, render_mode="rgb_array")
    env_checker.check_env(env, skip_render_check=False)


@pytest.mark.parametrize(
    ("algorithm", "options"),
    [(PPO, {"n_steps": 16, "batch_size": 32}), (DQN, {"buffer_size": 100, "learning_starts": 8})],
)
def test_default_policies_learn_on_an_environment_made_by_its_id(env_id, algorithm, options):
    model = algorithm("MultiInputPolicy", make_vec_env(env_id, 2, seed=0), **options).learn(32)
    assert all(weights.isfinite().all() for weights in model.policy.parameters())


def test_maskable_ppo_keeps_to_the_mask_across_episodes(env_id):
    envs, counter = make_vec_env(env_id, 2, seed=0, env_kwargs=SHORT), CountRefused()
    model = MaskablePPO("MultiInputPolicy", envs, n_steps=64, seed=0).learn(128, counter)
    assert (counter.n_calls, counter.refused) == (64, 0)
    assert np.isfinite(evaluate_policy(model, envs, 2)).all()


def test_maskable_ppo_finds_the_mask_in_other_processes():
    env_id = "undercroft.envs:undercroft/Delve-v0"
    envs = make_vec_env(env_id, 2, env_kwargs=SHORT, vec_env_cls=SubprocVecEnv)
    model = MaskablePPO("MultiInputPolicy", envs, n_steps=32).learn(64)
    envs.close()
    assert len(model.ep_info_buffer) >= 2


def test_a_recorded_video_shows_what_was_rendered(env_id, tmp_path):
    env = gymnasium.make(env_id, render_mode="rgb_array")
    with gymnasium.wrappers.RecordVideo(env, str(tmp_path / "videos")) as filmed:
        _, info = filmed.reset(seed=1)
        first = env.render()
        for _ in range(5):
            *_, info = filmed.step(env.action_space.sample(info["action_mask"]))
    (path,) = tmp_path.glob("videos/*.mp4")
    with VideoFileClip(path) as video:
        assert np.abs(video.get_frame(0).astype(int) - first).mean() < 3


def test_stable_baselines_films_a_vector(env_id, tmp_path):
    envs = VecVideoRecorder(make_vec_env(env_id, 2), str(tmp_path), lambda step: step == 0, 3)
    envs.reset()
    for _ in range(4):
        envs.step(np.zeros(2, int))
    envs.close()
    assert [path.stat().st_size > 0 for path in tmp_path.glob("*.mp4")] == [True]


def test_the_example_trains_reports_and_films(tmp_path):
    told = subprocess.check_output([sys.executable, EXAMPLE, "0", "2000"], cwd=tmp_path, text=True)
    assert re.match(r"Training levels: mean score .*\nUnseen levels: mean score .*\nFilmed", told)
    assert len(list(tmp_path.glob("videos/*.mp4"))) == 1
