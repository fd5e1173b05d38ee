"""Stored data: a late turn beside an early one, a recording's size, a seek, and many scores."""

import json
import os
from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec
from msgspec import structs

from benchmarks.careful_runs import winning_start
from benchmarks.measure import percentile, report, seconds
from undercroft import games
from undercroft.bots import new_bot
from undercroft.bots.trials import play
from undercroft.engine.commands import Refused
from undercroft.engine.dice import Dice
from undercroft.games.rogue.entry import ENTRY
from undercroft.runs.challenges import open_challenge
from undercroft.runs.manager import RunManager
from undercroft.runs.run import Run
from undercroft.runs.sharing import claim_of
from undercroft.runs.start_options import StartOptions
from undercroft.storage import files
from undercroft.storage.codes import code_for
from undercroft.storage.formats import MEGABYTE
from undercroft.storage.home import home_store
from undercroft.storage.playback import Recording
from undercroft.storage.scores import Score

EARLY, LATE = 100, 50_000
SAMPLES = 300
SCORES = 10_000


def start(home: Path, seed: str) -> Run:
    os.environ["UNDERCROFT_HOME"] = str(home)
    return RunManager(home_store()).start(ENTRY, StartOptions(seed))


def pacing() -> Iterator[str]:
    return cycle(("left", "right"))


def can_be_paced(seed: str) -> bool:
    """Whether the hero can walk to and fro for as long as it takes."""
    game = ENTRY.start(ENTRY.setup(seed))
    try:
        for command in islice(pacing(), LATE + SAMPLES):
            game.apply(command)
    except Refused:
        return False
    return True


def paced(home: Path, seed: str, turns: int) -> Run:
    run = start(home, seed)
    for command in islice(pacing(), turns):
        run.command(command)
    return run


def late_turns(folder: Path) -> Run:
    seed = next(filter(can_be_paced, map(str, count(1))))
    runs = paced(folder / "early", seed, EARLY), paced(folder / "late", seed, LATE)
    times: tuple[list[float], list[float]] = [], []
    for command in islice(pacing(), SAMPLES):
        for run, taken in zip(runs, times, strict=True):
            taken.append(seconds(partial(run.command, command)) * 1000)
            if run.warning:
                raise AssertionError(run.warning)
    early, late = map(median, times)
    report(
        f"a saved and recorded turn at {LATE:,}, beside one at {EARLY}",
        f"{late / early:.2f} times (medians {late:.2f} ms and {early:.2f} ms of {SAMPLES})",
        "within 1.2 times",
        late <= 1.2 * early,
    )
    return runs[1]


def winning_recording(home: Path) -> Score:
    seeds = map(str, count(1))
    seed = next(s for s in seeds if play("rogue", "careful", ENTRY.setup(s)).outcome == "won")
    run, bot = start(home, seed), new_bot("rogue", "careful", seed)
    while not run.score:
        run.command(bot(run.frame))
    assert run.recording_path
    size = run.recording_path.stat().st_size
    result = f"{size / MEGABYTE:.2f} MB for {run.score.turns:,} turns on seed {seed}"
    report("the careful bot's winning Rogue recording", result, "under 1 MB", size < MEGABYTE)
    return run.score


def seeks(recording: Recording) -> None:
    dice = Dice.seeded("seeks")
    places = [dice.below(len(recording)) for _ in range(SAMPLES)]
    times = [seconds(partial(recording.frame, place)) * 1000 for place in places]
    whole = seconds(lambda: sum(1 for _ in recording.frames())) * 1000
    report(
        f"a seek among {len(recording):,} frames",
        f"median {median(times):.2f} ms, p95 {percentile(times, 95):.2f} ms, "
        f"worst {max(times):.2f} ms, beside {whole:.0f} ms for going through them all",
        "under 100 ms",
        max(times) < 100,
    )


def many_scores(like: Score) -> None:
    dice = Dice.seeded("scores")
    scores = [
        structs.replace(
            like,
            id=f"{like.id}-{n}",
            score=dice.below(5000),
            turns=dice.below(9000),
            ranked=dice.chance(50),
        )
        for n in range(SCORES)
    ]
    files.replace(
        home_store().scores_path(ENTRY.name), msgspec.json.encode({"format": 1, "scores": scores})
    )
    ours, plain = [], []
    for _ in range(9):
        ours.append(seconds(lambda: RunManager(home_store()).leaderboard(ENTRY)))
        plain.append(seconds(lambda: json.loads(home_store().scores_path(ENTRY.name).read_bytes())))
    report(
        f"reading, checking and ordering {SCORES:,} scores",
        f"{median(ours):.3f} s, {median(ours) / median(plain):.1f} times json.loads of the file",
        "under 0.2 s",
        median(ours) < 0.2,
    )


def verifying_a_code() -> None:
    entry, bot = games.entry("delve"), new_bot("delve", "careful", "7")
    run = RunManager(home_store(), stored=False).start(entry, winning_start())
    while not run.score:
        run.command(bot(run.frame))
    steps, claim = list(run.recording().commands()), claim_of(run.recording())

    def apply_all() -> None:
        game = entry.start(run.setup)
        for step in steps:
            game.apply(step)

    ours, plain = [], []
    for number in range(15):  # each under another name, since the last codes are remembered
        code = code_for(structs.replace(claim, name=str(number)), steps)
        ours.append(seconds(partial(open_challenge, code)))
        plain.append(seconds(apply_all))
    ratio = median(ours) / median(plain)
    report(
        f"verifying the code of a Delve {run.score.outcome} in {len(steps):,} steps",
        f"{median(ours) * 1000:.0f} ms, {ratio:.2f} times applying its commands",
        "1.5 times",
        ratio <= 1.5,
    )


def main() -> None:
    with TemporaryDirectory() as folder:
        seeks(late_turns(Path(folder)).recording())
        many_scores(winning_recording(Path(folder) / "won"))
        verifying_a_code()


if __name__ == "__main__":
    main()
