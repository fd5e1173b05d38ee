"""Train MaskablePPO on Dungeon Crawler, test it on levels that it has not seen, and film a game."""

import sys
from functools import partial

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

LEVELS, UNSEEN = 100, 1000  # it trains on seeds 0 to 99, and is tested on 1000 to 1099 too
SIGHT = 3

seed = int(sys.argv[1]) if sys.argv[1:] else 0
steps = int(sys.argv[2]) if sys.argv[2:] else 500_000


class Nearby(gymnasium.ObservationWrapper):
    """The 7x7 tiles around you as planes, and the way to the nearest meal and the nearest foe."""

    def __init__(self, env):
        super().__init__(env)
        self.observation_space = gymnasium.spaces.Box(-1, 1, (4 * (2 * SIGHT + 1) ** 2 + 4,))

    def observation(self, seen):
        x, y, potion_x, potion_y, _, _, hp, *_ = seen["status"].tolist()
        monsters = seen["monsters"][:, 1:4].tolist()
        meals = [(a, b) for a, b, power in monsters if 0 < power < hp]
        meals += [(potion_x, potion_y)] if potion_x >= 0 else []
        foes = [(a, b) for a, b, power in monsters if power >= hp]

        planes = np.zeros((4, 11 + 2 * SIGHT, 17 + 2 * SIGHT), np.float32)
        arena = planes[:, SIGHT:-SIGHT, SIGHT:-SIGHT]
        arena[0], arena[1] = seen["map"] == ord("#"), seen["danger"]
        ways = []
        for plane, places in ((2, meals), (3, foes)):
            for a, b in places:
                arena[plane, b, a] = 1
            a, b = min(places, key=lambda at: abs(at[0] - x) + abs(at[1] - y), default=(x, y))
            ways += [np.sign(a - x), np.sign(b - y)]
        around = planes[:, y : y + 2 * SIGHT + 1, x : x + 2 * SIGHT + 1]
        return np.concatenate([around.ravel(), ways], dtype=np.float32)


class Shaped(gymnasium.Wrapper):
    """The game pays only for a whole level. For training: 1 for a meal, and -2 for dying."""

    def reset(self, **arguments):
        seen, info = self.env.reset(**arguments)
        self.hp = seen["status"][6]
        return seen, info

    def step(self, action):
        seen, _, terminated, truncated, info = self.env.step(action)
        ate, self.hp = seen["status"][6] > self.hp, seen["status"][6]
        return seen, ate - 2.0 * (info.get("outcome") == "lost"), terminated, truncated, info


def play(env, level):
    seen, _ = env.reset(options={"seed": level})
    score, over = 0, False
    while not over:
        action, _ = model.predict(seen, action_masks=env.unwrapped.action_masks())
        seen, reward, terminated, truncated, info = env.step(action)
        score, over = score + reward, terminated or truncated
    return score, info.get("outcome") == "won"


torch.set_num_threads(1)
make = partial(gymnasium.make, "undercroft.envs:undercroft/Crawler-v0", levels=LEVELS)
envs = make_vec_env(lambda: Nearby(Shaped(make())), n_envs=32, seed=seed)
model = MaskablePPO(
    "MlpPolicy", envs, 1e-3, n_steps=64, batch_size=512, n_epochs=4, gamma=0.95, seed=seed
)
model.learn(steps)

for name, first in (("Training", 0), ("Unseen", UNSEEN)):
    env = Nearby(make(first_level=first))
    scores, wins = np.array([play(env, first + n) for n in range(LEVELS)]).T
    print(
        f"{name} levels: mean score {scores.mean():.1f}, first level cleared in "
        f"{np.count_nonzero(scores)} of {LEVELS}, won {wins.sum():.0f}"
    )

filmed = make(first_level=UNSEEN, render_mode="rgb_array")
with gymnasium.wrappers.RecordVideo(Nearby(filmed), "videos", name_prefix=f"ppo-{seed}") as env:
    print(f"Filmed seed {UNSEEN} into videos/, with a score of {play(env, UNSEEN)[0]:.0f}.")
