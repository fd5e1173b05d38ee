"""Steps a second through `gymnasium.make`, resets included, beside NetHack and MiniGrid.

All take turns in short rounds and count their own CPU time, so a busy machine slows them alike.
Ours take legal actions only: a refused one costs little, and nobody trains on those.
"""

from collections.abc import Callable
from functools import partial
from itertools import cycle

import gymnasium

from benchmarks import peers
from benchmarks.careful_runs import careful_run
from benchmarks.measure import report
from benchmarks.rounds import Env, Play, sampling_legal, timed

ROUNDS, SECONDS = 20, 0.1
CAREFUL_RUNS = 8
LEVELS = 20
POOLED_TARGETS = {"Tactics-v0": 2, "Crawler-v0": 2, "Coins-v0": 2, "Delve-v0": 0.5, "Delve-v1": 0.5}

Round = Callable[[float], tuple[int, float]]


def ours(name: str, policy: Callable[[Env], Play], levels: int | None = None) -> Round:
    env = gymnasium.make(f"undercroft.envs:undercroft/{name}", levels=levels)
    for seed in range(levels or 0):  # a cost that is paid once, however long the training
        env.reset(options={"seed": seed})
    return partial(timed, policy(env))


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
                "NetHack": nethack,
                "legal": ours("Rogue-v0", sampling_legal),
                "careful": ours("Rogue-v0", careful),
                "MiniGrid": minigrid,
            }
            | {f"{name} legal": ours(name, sampling_legal, LEVELS) for name in POOLED_TARGETS}
            | {f"{name} dealing": ours(name, sampling_legal) for name in POOLED_TARGETS}
        )


def main() -> None:
    try:
        rates = measure()
    except peers.PeerFailed as failure:
        report("Rogue-v0 beside its peers", f"not measured: {failure}", "a measurement", False)
        return

    def beside(player: str, peer: str) -> tuple[float, str]:
        ratio = rates[player] / rates[peer]
        return (
            ratio,
            f"{ratio:.2f} times ({rates[player]:,.0f} steps a second to {rates[peer]:,.0f})",
        )

    for name, player, peer, target in (
        ("sample(mask), beside NetHack's sample()", "legal", "NetHack", 1),
        ("sample(mask), beside MiniGrid-MultiRoom-N6-v0", "legal", "MiniGrid", 1),
        ("the careful bot's actions, beside NetHackScore-v0", "careful", "NetHack", 1),
    ):
        ratio, result = beside(player, peer)
        report(f"Rogue-v0, {name}", result, f"{target} times", ratio >= target)
    for name, target in POOLED_TARGETS.items():
        ratio, result = beside(f"{name} legal", "MiniGrid")
        title = f"{name}, levels={LEVELS}, sample(mask), beside MiniGrid-MultiRoom-N6-v0"
        report(title, result, f"{target} times", ratio >= target)
        print(f"       the same without levels: {beside(f'{name} dealing', 'MiniGrid')[1]}")


if __name__ == "__main__":
    main()
