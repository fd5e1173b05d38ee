"""Delve: a crowded fight's frame and hint, a key beside Rogue's, a deal, and a careful run."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle, islice
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.careful_runs import careful_run
from benchmarks.measure import percentile, report, seconds
from tests.bot_play import start_run
from tests.delve_staging import at_depth, in_phase, play_until
from undercroft.bots import new_bot, trials
from undercroft.games.delve.entry import ENTRY
from undercroft.games.delve.game import Delve
from undercroft.games.delve.making import offers
from undercroft.games.delve.making.dealing import deal
from undercroft.games.delve.versions import ruleset_of
from undercroft.games.delve.versions.second import HEROES, RULESET

POSITIONS, HINTS, KEYS, RUNS, DEALT_RUNS = 300, 30, 400, 3, 24
FULL_BELT = ("bomb", "frost", "blink", "stone")  # all aimed, for the longest forecast


def crowded_positions() -> Iterator[Delve]:
    """A game at each turn on which it has six enemies or more."""
    bot = new_bot("delve", "simple", "")
    for seed, hero in zip(map(str, count()), cycle(HEROES)):
        game = at_depth(RULESET.last_depth, seed, "expert", hero=hero, hp=99, belt=FULL_BELT)
        play_until(game, in_phase("fight"))
        while not game.outcome and len(game.frame().others) >= 6 and game.world.fight:
            yield game
            game.apply(bot(game.frame()))


def deals() -> Iterator[Callable[[], object]]:
    """Of whole runs, for each hero in turn, by the first of each pair of stairs."""
    for seed, hero in zip(map(str, range(DEALT_RUNS)), cycle(HEROES)):
        rules = ruleset_of(ENTRY.setup(seed, {"hero": hero}))
        for depth in range(1, rules.last_depth + 1):
            stairs = next(iter(offers.stairs(rules, seed, depth)), "")
            yield partial(deal, rules, seed, depth, stairs)


def report_p95(name: str, works: Iterator[Callable[[], object]], target_ms: int) -> None:
    times = [seconds(work) * 1000 for work in works]
    slow = percentile(times, 95)
    result = f"median {median(times):.2f} ms, p95 {slow:.2f} ms of {len(times)}"
    report(name, result, f"p95 within {target_ms} ms", slow <= target_ms)


def first_frame(game: Delve) -> Callable[[], object]:
    """With nothing remembered about the room, which is the worst case."""
    arena = game.world.fight.arena
    arena.shapes.clear()
    arena.steps.clear()
    return game.frame


def key_to_frame() -> None:
    """The keys of a careful run of each game, in turn. Only Delve's keys in a fight count."""
    delve, rogue = start_run("delve", "1"), start_run("rogue", "1")
    bot, steps = new_bot("delve", "careful", "1"), iter(careful_run(1))
    ours, theirs = [], []
    while len(ours) < KEYS and not delve.score:
        fighting = bool(delve.frame.forecast)
        took = seconds(partial(delve.press, bot(delve.frame), confirmed=True))
        if fighting:
            ours.append(took)
            theirs.append(seconds(partial(rogue.press, next(steps), confirmed=True)))
    ratio = median(ours) / median(theirs)
    report(
        "a key in a fight, to a saved frame, beside Rogue's",
        f"{ratio:.2f} times, {median(ours) * 1000:.2f} ms beside {median(theirs) * 1000:.2f} ms",
        "within 2 times",
        ratio <= 2,
    )


def main() -> None:
    frames = map(first_frame, islice(crowded_positions(), POSITIONS))
    report_p95("a frame with its whole forecast, with six enemies", frames, 3)
    hints = (partial(game.ask, "hint") for game in islice(crowded_positions(), HINTS))
    report_p95("a hint, with six enemies", hints, 500)
    report_p95("dealing a level", deals(), 50)
    setups = (ENTRY.setup(str(seed)) for seed in range(RUNS))
    slowest = max(seconds(partial(trials.play, "delve", "careful", setup)) for setup in setups)
    report("a careful run", f"{slowest:.1f} s at worst of {RUNS}", "within 20 s", slowest <= 20)
    with TemporaryDirectory() as home:
        os.environ["UNDERCROFT_HOME"] = home
        key_to_frame()


if __name__ == "__main__":
    main()
