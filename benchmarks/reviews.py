"""Reviews of runs that bots have lost: how often an escape is found, how far back, and how soon."""

import statistics
import sys
import time
from collections.abc import Iterator
from itertools import count, islice

from benchmarks.measure import report
from undercroft import games
from undercroft.bots import new_bot, turn_limit
from undercroft.reviews.report import as_data
from undercroft.reviews.review import Review
from undercroft.runs.manager import RunManager
from undercroft.runs.practice import practice_from
from undercroft.runs.start_options import StartOptions
from undercroft.storage.home import home_store
from undercroft.storage.playback import Recording

RUNS = 20
TARGET = 2.0  # seconds of CPU time until there is a moment to look at
LOSERS = (
    ("crawler", "simple", None),
    ("crawler", "careful", None),
    ("delve", "simple", "normal"),
    ("delve", "middling", "normal"),
    ("delve", "careful", "expert"),
    ("rogue", "simple", None),
    ("coins", "simple", "hard"),
)


def lost_runs(manager: RunManager, game: str, style: str, level: str | None) -> Iterator[Recording]:
    for seed in map(str, count(1)):
        run = manager.start(games.entry(game), StartOptions(seed, {"difficulty": level}))
        bot = new_bot(game, style, seed)
        while not run.score and run.frame.turn < turn_limit(game):
            run.command(bot(run.frame))
        if run.frame.outcome == "lost":
            yield run.recording()


def timed(recording: Recording) -> tuple[Review, float, float, float]:
    """The review, and the CPU time to its first moment, to its end, and of its longest slice."""
    start = now = time.process_time()
    review, first, longest = Review(recording), 0.0, 0.0
    while review.progress:
        review.advance(0)
        before, now = now, time.process_time()
        longest = max(longest, now - before)
        first = first or (now - start) * bool(review.findings.moments)
    return review, first, now - start, longest


def measure(manager: RunManager, game: str, style: str, level: str | None) -> None:
    recordings = list(islice(lost_runs(manager, game, style, level), RUNS))
    reviews, firsts, wholes, slices = zip(*map(timed, recordings), strict=True)
    lessons = [review.findings.lesson for review in reviews]
    backs = sorted(len(lesson.played) for lesson in lessons if lesson and lesson.better)
    cut_short = sum("too many positions" in str(as_data(review)["text"]) for review in reviews)
    name = f"{game}, {RUNS} runs lost by {style}"
    result = f"median {statistics.median(firsts):.2f} s, slowest {max(firsts):.2f} s"
    report(f"{name}, first moment", result, f"{TARGET} s", max(firsts) <= TARGET)
    print(f"       whole review: slowest {max(wholes):.2f} s; longest slice {max(slices):.2f} s")
    if backs:
        print(
            f"       a better line in {len(backs)}, from {backs[0]} to {backs[-1]} moves back "
            f"(median {statistics.median(backs):g}); a search was cut short in {cut_short}"
        )
    longest, start = max(recordings, key=len), time.process_time()
    manager.start(games.entry(game), practice_from(longest, len(longest) - 1))
    print(f"       try again after {len(longest) - 2} steps: {time.process_time() - start:.2f} s")


if __name__ == "__main__":
    unstored = RunManager(home_store(), stored=False)
    for loser in LOSERS:
        if loser[0] in (sys.argv[1:] or games.NAMES):
            measure(unstored, *loser)
