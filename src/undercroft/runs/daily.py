"""The daily runs as a habit: how each day went, and the streak."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from msgspec import Struct

from undercroft import games
from undercroft.engine.entry import Entry
from undercroft.runs.manager import RunManager
from undercroft.runs.reasons import Reason
from undercroft.runs.start_options import StartOptions, day_of, today
from undercroft.storage.errors import StorageError
from undercroft.storage.scores import Score, read_scores

_NO_TRY = {Reason.PRACTICE, Reason.BOARD}


class DailyResult(Struct, frozen=True):
    """A first try. One that is `late` was begun on another day than its own."""

    score: Score
    late: bool


class Calendar(Struct, frozen=True):
    """`days` holds each day that was played, and in it each game's result by the game's name."""

    today: str
    terms: dict[str, str]  # of today's run in each game, such as its difficulty
    days: dict[str, dict[str, DailyResult]]
    streak: int
    best_streak: int


def calendar(manager: RunManager, within: str = "") -> Calendar:
    """`within` is a day or a month, such as 2026-03, if only its results are wanted."""
    day, entries = today(), games.entries()
    days: dict[str, dict[str, DailyResult]] = {}
    kept: set[date] = set()
    for entry in entries if manager.stored else ():
        with suppress(StorageError):  # that is for the leaderboard to report
            for score in read_scores(manager.store, entry.name):
                if (its_day := day_of(score.seed)) and _NO_TRY.isdisjoint(score.reasons):
                    late = _is_late(score, its_day)
                    results = days.setdefault(its_day, {}) if its_day.startswith(within) else {}
                    first = results.get(entry.name)  # which may be a copy that was given up
                    if first is None or (score.ranked and not first.score.ranked):
                        results[entry.name] = DailyResult(score, late)
                    if not late and score.outcome != "abandoned":
                        kept.add(date.fromisoformat(its_day))
    lengths: dict[date, int] = {}
    for each in sorted(kept):
        lengths[each] = lengths.get(each - timedelta(1), 0) + 1
    now = date.fromisoformat(day)
    streak = lengths.get(now) or lengths.get(now - timedelta(1), 0)  # today is not over yet
    terms = {entry.name: daily_terms(entry, day) for entry in entries}
    return Calendar(day, terms, days, streak, max(lengths.values(), default=0))


def time_left(now: datetime) -> str:
    """Until the next day's runs, in minutes that are rounded up. `now` is by UTC."""
    hours, minutes = divmod(24 * 60 - 60 * now.hour - now.minute, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def daily_terms(entry: Entry, day: str) -> str:
    return entry.terms(StartOptions(day=day).setup(entry))


def _is_late(score: Score, day: str) -> bool:
    """An id tells when a run was opened, and `begun`, where it is stored, when it was played."""
    return f"-{day.replace('-', '')}-" not in score.id or score.begun not in (None, day)
