"""Steps a second through `gymnasium.make`, resets included, beside NetHack and MiniGrid.

All take turns in short rounds and count their own CPU time, so a busy machine slows them alike.
"""

from collections.abc import Callable
from functools import partial
from itertools import cycle

import gymnasium

from benchmarks import peers
from benchmarks.careful_runs import careful_run
from benchmarks.measure import report
from benchmarks.rounds import Env, Play, sampling, sampling_legal, timed

ROUNDS, SECONDS = 20, 0.1
CAREFUL_RUNS = 8

Round = Callable[[float], tuple[int, float]]


def ours(name: str, policy: Callable[[Env], Play]) -> Round:
    return partial(timed, policy(gymnasium.make(f"undercroft.envs:undercroft/{name}")))


def careful(env: Env) -> Play:
    actions = {command: action for action, command in enumerate(env.unwrapped.commands)}
    runs = [[actions[step] for step in careful_run(seed)] for seed in range(CAREFUL_RUNS)]
    for seed, run in cycle(enumerate(runs)):
        env.reset(seed=seed)
        for action in run:
            _, _, terminated, truncated, _ = env.step(action)
            yield
        if not (terminated or truncated):
            raise AssertionError(f"the environment played another game than seed {seed}")


def steps_a_second(players: dict[str, Round]) -> dict[str, float]:
    rounds = [{name: play(SECONDS) for name, play in players.items()} for _ in range(1 + ROUNDS)]
    del rounds[0]  # it paid for loading, and for recording the careful runs
    return {
        name: sum(each[name][0] for each in rounds) / sum(each[name][1] for each in rounds)
        for name in players
    }


def measure() -> dict[str, float]:
    peers.install()
    with (
        peers.peer("nle:NetHackScore-v0") as nethack,
        peers.peer("minigrid:MiniGrid-MultiRoom-N6-v0") as minigrid,
    ):
        return steps_a_second(
            {
                "random": ours("Rogue-v0", sampling),
                "NetHack": nethack,
                "legal": ours("Rogue-v0", sampling_legal),
                "careful": ours("Rogue-v0", careful),
                "MiniGrid": minigrid,
                "Crawler-v0": ours("Crawler-v0", sampling_legal),
                "Coins-v0": ours("Coins-v0", sampling_legal),
            }
        )


def main() -> None:
    try:
        rates = measure()
    except peers.PeerFailed as failure:
        report("Rogue-v0 beside its peers", f"not measured: {failure}", "a measurement", False)
        return
    for name, player, peer, target in (
        ("sample(), beside NetHackScore-v0", "random", "NetHack", 3),
        ("sample(mask), beside NetHack's sample()", "legal", "NetHack", 1),
        ("sample(), beside MiniGrid-MultiRoom-N6-v0", "random", "MiniGrid", 1),
        ("the careful bot's actions, beside NetHackScore-v0", "careful", "NetHack", 1),
    ):
        ratio = rates[player] / rates[peer]
        result = f"{ratio:.1f} times ({rates[player]:,.0f} steps a second to {rates[peer]:,.0f})"
        report(f"Rogue-v0, {name}", result, f"{target} times", ratio >= target)
    for name in ("Crawler-v0", "Coins-v0"):
        print(f"       {name}, sample(mask): {rates[name]:,.0f} steps a second")


if __name__ == "__main__":
    main()
