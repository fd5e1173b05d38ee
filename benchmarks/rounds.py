"""Timed rounds of steps in any Gymnasium environment.

The peers' Python runs this file too, so it imports nothing of Undercroft. As a script it takes an
environment's id, says `ready`, and answers each line `SECONDS` with `STEPS SECONDS`.
"""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import gymnasium

Play = Iterator[None]
Env = gymnasium.Env[Any, Any]

_BATCH = 200


def sampling(env: Env) -> Play:
    """Random actions by a plain `sample()`, which is all that the peers offer."""
    return _playing(env, lambda _: env.action_space.sample())


def sampling_legal(env: Env) -> Play:
    """Random legal actions. Gymnasium's check of the mask takes longer than a step of Rogue."""
    return _playing(env, env.action_space.sample)


def _playing(env: Env, choose: Callable[[Any], int]) -> Play:
    env.action_space.seed(0)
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
    play = sampling(gymnasium.make(env_id))
    print("ready", file=answers, flush=True)
    for line in sys.stdin:
        print(*timed(play, float(line)), file=answers, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
