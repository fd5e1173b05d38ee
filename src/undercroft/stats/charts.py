"""The charts that every game gets. Runs come in the order of finishing."""

from collections import Counter
from datetime import date, timedelta
from itertools import groupby

from undercroft.engine.charts import Chart, Point, listed, round_width
from undercroft.engine.text import counted
from undercroft.runs.progress import FIRST_RATING, Progress
from undercroft.storage.scores import Score

DAYS = 100
RESULTS = 30
MOST_COLUMNS = 12
MOST_RATINGS, RATINGS_TOLD = 100, 8


def days(runs_by_day: Counter[str], today: date) -> Chart:
    """From the first day played, or the last hundred."""
    first = min([today.isoformat(), *runs_by_day])
    window = ((today - timedelta(back)).isoformat() for back in reversed(range(DAYS)))
    points = [Point(day, runs_by_day[day]) for day in window if day >= first]
    played = sum(point.value > 0 for point in points)
    summary = f"You played on {played} of the last {counted(len(points), 'day')}."
    busiest = max(points, key=lambda point: point.value)
    text = f"The busiest was {busiest.label}, with {counted(busiest.value, 'game')}."
    if len(points) == played == 1:
        summary = "This is your first day."
    return Chart("days", "Days", summary, text if played else "", points)


def streaks(runs: list[Score]) -> tuple[int, int]:
    """Of wins: the present one, and the longest."""
    spells = groupby(run.outcome == "won" for run in runs)
    lengths = [0, *(sum(spell) for _, spell in spells)]
    return lengths[-1], max(lengths)


def results(runs: list[Score]) -> Chart:
    latest, (streak, _) = runs[-RESULTS:], streaks(runs)
    points = [Point(run.outcome, int(run.outcome == "won")) for run in latest]
    summary = f"You won {sum(point.value for point in points)} of your last {len(points)}"
    summary += f", and {streak} in a row." if streak > 1 else "."
    if len(runs) == 1:
        summary = f"Your first run was {runs[0].outcome}."
    spells = groupby(run.outcome for run in latest)
    text = "Oldest first: " + ", ".join(f"{len([*spell])} {outcome}" for outcome, spell in spells)
    return Chart("results", "Wins", summary, f"{text}.", points)


def spread(label: str, scores: list[int]) -> Chart:
    """In columns of a round width, from nothing to the best."""
    best = max(scores)
    width = round_width(0, best, MOST_COLUMNS)
    counts = Counter(score // width for score in scores)
    points = [Point(str(n * width), counts[n]) for n in range(best // width + 1)]
    summary = f"Half of your runs reach {sorted(scores)[len(scores) // 2]:,} or more."
    text = f"Runs by {label.lower()}{f', in steps of {width}' * (width > 1)}. {listed(points)}"
    return Chart("columns", f"{label} in a run", summary, text, points)


def rating(progress: Progress, scores: list[Score]) -> Chart:
    day_of = {score.id: score.date for score in scores}
    points = [Point(day_of[each.run_id], each.after) for each in progress.tries.values()]
    points.insert(0, Point(points[0].label, FIRST_RATING))
    peak = max(point.value for point in points)
    summary = f"Now {progress.rating}, " + (
        "your best." if progress.rating == peak else f"and {peak} at best."
    )
    summary += f" You solved {progress.solved} of {counted(len(progress.tries), 'puzzle')}."
    text = listed(_evenly(points, RATINGS_TOLD))
    return Chart("line", "Puzzle rating", summary, text, _evenly(points, MOST_RATINGS))


def _evenly(points: list[Point], most: int) -> list[Point]:
    """With the first, the last and the highest."""
    last, peak = len(points) - 1, max(range(len(points)), key=lambda n: points[n].value)
    return [points[n] for n in sorted({peak, *(n * last // (most - 1) for n in range(most))})]
