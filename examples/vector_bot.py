"""A bot on a vector environment: eight games of Rogue at once, with one policy for the batch."""

import sys

import gymnasium
import numpy as np

GAMES = 8
DX, DY = np.array([0, 0, -1, 1]), np.array([-1, 1, 0, 0])  # of actions 0 to 3

steps = int(sys.argv[1]) if sys.argv[1:] else 5000
envs = gymnasium.make_vec("undercroft.envs:undercroft/Rogue-v0", num_envs=GAMES)
observation, info = envs.reset(seed=0)
dice = np.random.default_rng(0)
games = np.arange(GAMES)[:, None]
visits = np.zeros(observation["map"].shape)
gold, depth, ended = 0.0, 1, 0

for _ in range(steps):
    x, y = observation["status"][:, 0:1], observation["status"][:, 1:2]
    visits[games, y, x] += 1
    # Of the steps that the mask allows, take the one to the least trodden tile.
    cost = visits[games, y + DY, x + DX] + dice.random((GAMES, 4))
    actions = np.where(info["action_mask"][:, :4], cost, np.inf).argmin(axis=1)

    levels = observation["status"][:, 3]
    observation, rewards, terminated, truncated, info = envs.step(actions)
    visits[(observation["status"][:, 3] != levels) | terminated | truncated] = 0
    gold += rewards.sum()
    depth = max(depth, levels.max())
    ended += (terminated | truncated).sum()

envs.close()
print(f"{GAMES * steps} steps: {gold:.0f} gold, level {depth} reached, {ended} games ended.")
