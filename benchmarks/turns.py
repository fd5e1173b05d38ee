"""What a turn of Rogue costs without a frame, and a chase on level 21 beside a turn on level 1.

The careful bot's runs are played back a few times, and each turn counts at its quickest, which
leaves out the pauses that other processes cause.
"""

from collections.abc import Iterator
from functools import partial
from statistics import mean
from typing import NamedTuple

from benchmarks.careful_runs import careful_run
from benchmarks.measure import percentile, report, seconds
from undercroft.games.rogue.entry import ENTRY
from undercroft.games.rogue.game import Rogue
from undercroft.games.rogue.numbers import LAST_DEPTH

RUNS, PLAYBACKS = 20, 3


class Turn(NamedTuple):
    microseconds: float
    depth: int
    chased: bool
    descends: bool


def played_back(seed: int, steps: list[str]) -> Iterator[Turn]:
    game = Rogue(ENTRY.setup(str(seed)))
    for step in steps:
        depth, hunters = game.world.depth, _hunters(game)
        spent = seconds(partial(game.apply, step))
        # A hunter that moves has searched for a path; one that only strikes has not.
        chased = bool(_hunters(game) - hunters)
        yield Turn(spent * 1e6, depth, chased, game.world.depth != depth)


def _hunters(game: Rogue) -> set[int]:
    return {enemy.tile for enemy in game.world.level.enemies if enemy.hunting}


def main() -> None:
    turns: list[Turn] = []
    for seed in range(RUNS):
        steps = careful_run(seed)
        turns += map(min, *(played_back(seed, steps) for _ in range(PLAYBACKS)))

    every = [turn.microseconds for turn in turns]
    report(
        "a turn of Rogue without a frame, new levels included",
        f"mean {mean(every):.1f} us, p99 {percentile(every, 99):.0f} us of {len(every):,}",
        "mean under 15 us",
        mean(every) < 15,
    )

    within = [turn for turn in turns if not turn.descends]
    first = [turn.microseconds for turn in within if turn.depth == 1]
    chase = [turn.microseconds for turn in within if turn.depth == LAST_DEPTH and turn.chased]
    report(
        f"a turn in a chase on level {LAST_DEPTH}, beside a turn on level 1",
        f"{mean(chase) / mean(first):.1f} times (mean {mean(chase):.1f} us of {len(chase)} "
        f"against {mean(first):.1f} us of {len(first):,})",
        "within 4 times",
        mean(chase) <= 4 * mean(first),
    )


if __name__ == "__main__":
    main()
