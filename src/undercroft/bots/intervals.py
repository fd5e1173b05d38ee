"""95% confidence intervals, for a rate of wins and for a mean score."""

from math import sqrt
from statistics import fmean, stdev

Interval = tuple[float, float]

_Z = 1.96
_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def rate_interval(wins: int, runs: int) -> Interval:
    """Wilson's, which holds at no wins and at all."""
    centre = (wins + _Z**2 / 2) / (runs + _Z**2)
    half = _Z * sqrt(wins * (runs - wins) / runs + _Z**2 / 4) / (runs + _Z**2)
    return round(max(0.0, centre - half), 4), round(centre + half, 4)


def mean_interval(scores: list[int]) -> Interval | None:
    """Student's, cut off at 0 as scores are. One score has none."""
    if len(scores) < 2:
        return None
    mean, half = fmean(scores), _student(len(scores) - 1) * stdev(scores) / sqrt(len(scores))
    return round(max(0.0, mean - half), 1), round(mean + half, 1)


def _student(freedom: int) -> float:
    """The standard library has no t distribution. This series is within 0.2% of it from 5 on."""
    return _FEW.get(freedom) or _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
