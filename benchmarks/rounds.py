"""Timed rounds of steps in any Gymnasium environment.

The peers' Python runs this file too, so it imports nothing of Undercroft. As a script it takes an
environment's id, says `ready`, and answers each line `POLICY SECONDS` with `STEPS SECONDS`.
"""

import random
import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import gymnasium

Play = Iterator[None]
Env = gymnasium.Env[Any, Any]

_BATCH = 200


def picking(env: Env) -> Play:
    """Random legal actions, picked as cheaply as can be, so that the time is the environment's."""
    roll, every = random.Random(0).random, range(env.action_space.n)

    def pick(mask: Any) -> int:
        legal = every if mask is None else mask.nonzero()[0]
        return legal[int(roll() * len(legal))]

    return _playing(env, pick)


def sampling(env: Env) -> Play:
    """Random legal actions as most programs draw them, with the time that `sample` takes."""
    env.action_space.seed(0)
    return _playing(env, env.action_space.sample)


def _playing(env: Env, choose: Callable[[Any], int]) -> Play:
    _, info = env.reset(seed=0)
    while True:
        _, _, terminated, truncated, info = env.step(choose(info.get("action_mask")))
        if terminated or truncated:
            _, info = env.reset()
        yield


def timed(play: Play, seconds: float) -> tuple[int, float]:
    """Steps taken in about so much CPU time, and the time that they took."""
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        steps += len(list(islice(play, _BATCH)))
    return steps, spent


def serve(env_id: str) -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # some peers print as they load
    plays = {policy.__name__: policy(gymnasium.make(env_id)) for policy in (picking, sampling)}
    print("ready", file=answers, flush=True)
    for line in sys.stdin:
        policy, seconds = line.split()
        print(*timed(plays[policy], float(seconds)), file=answers, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
