"""How much a server takes on, and the counting of rates."""

import math
import os
import time
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from undercroft.league_server.refusal import Refusal

MINUTE, HOUR = 60, 3600


@dataclass
class Limits:
    # From one address, in each process
    requests_a_minute: int = 600
    groups_an_hour: int = 30
    joins_an_hour: int = 120
    # From one player, in each process
    results_an_hour: int = 60
    # In the whole database
    newcomers_a_day: int = 10_000

    workers: int = os.cpu_count() or 1
    waiting: int = 32  # results, beyond those that the workers have
    replay_seconds: float = 8
    body_seconds: float = 10

    def multiply_rates(self, factor: int) -> None:
        self.requests_a_minute *= factor
        self.groups_an_hour *= factor
        self.joins_an_hour *= factor
        self.newcomers_a_day *= factor


class Rate:
    """Counts in memory, and forgets everyone at the end of each period."""

    def __init__(self, what: str, most: int, seconds: int) -> None:
        self._what, self._most, self._seconds = what, most, seconds
        self._counts: Counter[Hashable] = Counter()
        self._end = -math.inf

    def count(self, who: Hashable) -> None:
        now = time.monotonic()
        if now >= self._end:
            self._counts, self._end = Counter(), now + self._seconds
        self._counts[who] += 1
        if self._counts[who] > self._most:
            message = f"There have been too many {self._what}. Try again later."
            raise Refusal(429, "busy", message, math.ceil(self._end - now))
