"""What every benchmark shares: a timer, and one way to print a result."""

import time
from collections.abc import Callable


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]


def report(name: str, result: str, target: str, met: bool) -> None:
    print(f"{'met   ' if met else 'MISSED'} {name}: {result} (target: {target})", flush=True)
