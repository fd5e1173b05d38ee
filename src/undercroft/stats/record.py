"""All that the page "You" shows. `undercroft stats --json` prints it, so its fields are fixed."""

from collections import Counter
from datetime import date

from msgspec import Struct

from undercroft import games
from undercroft.engine.charts import Chart
from undercroft.engine.entry import Entry
from undercroft.runs.feats import first_earned
from undercroft.runs.manager import RunManager
from undercroft.runs.progress import on_chosen_board, progress_of
from undercroft.runs.reasons import Reason
from undercroft.runs.start_options import today
from undercroft.stats import charts
from undercroft.storage.errors import StorageError
from undercroft.storage.scores import Score, read_scores

_NOT_YOUR_OWN = frozenset({Reason.PRACTICE, Reason.PROGRAM, Reason.PIPED})


class FeatRecord(Struct):
    """With the day on which it was first `earned`, and the id of that `run`."""

    name: str
    text: str
    earned: str | None = None
    run: str | None = None


class GameRecord(Struct):
    """`runs` are the dealt ones. `stars` and `rating` come from the ladder."""

    name: str
    title: str
    feats: list[FeatRecord]
    charts: list[Chart] = []
    runs: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None
    stars: int | None = None
    rating: int | None = None


class Record(Struct):
    """`latest` names the game that was finished last. `notices` tell what could not be read."""

    days_played: int
    days: Chart
    latest: str | None
    games: list[GameRecord]
    notices: list[str]


def record_of(manager: RunManager) -> Record:
    records, notices, finished = [], [], {}
    runs_by_day: Counter[str] = Counter()
    for entry in games.entries():
        try:
            scores = read_scores(manager.store, entry.name) if manager.stored else []
        except StorageError as error:
            scores = []
            notices.append(str(error))
        own = [score for score in scores if _NOT_YOUR_OWN.isdisjoint(score.reasons)]
        records.append(_game_record(entry, scores, own))
        runs_by_day.update(score.date for score in own)
        if own:
            finished[entry.name] = own[-1].finished_at
    days = charts.days(runs_by_day, date.fromisoformat(today()))
    latest = max(finished, key=finished.__getitem__, default=None)
    return Record(len(runs_by_day), days, latest, records, notices)


def _game_record(entry: Entry, scores: list[Score], own: list[Score]) -> GameRecord:
    record = GameRecord(entry.name, entry.title, _feats(entry, scores))
    if runs := [run for run in own if not (entry.boards and on_chosen_board(run))]:
        record.runs, record.wins = len(runs), sum(run.outcome == "won" for run in runs)
        record.streak, record.best_streak = charts.streaks(runs)
        record.charts.append(charts.results(runs))
    if played_out := [run for run in runs if run.outcome != "abandoned"]:
        rules = max(run.rules for run in played_out)  # under others, a score means something else
        results = [run.score for run in played_out if run.rules == rules]
        record.best_score = max(results)
        if len(results) > 1:
            record.charts.append(charts.spread(entry.scoring.label, results))
    if entry.ladder and scores:
        progress = progress_of(entry.ladder(), scores)
        record.stars = sum(progress.stars.values())
        if progress.tries:
            record.rating = progress.rating
            record.charts.append(charts.rating(progress, scores))
    record.charts += entry.charts(own)
    return record


def _feats(entry: Entry, scores: list[Score]) -> list[FeatRecord]:
    firsts = first_earned(scores)
    return [
        FeatRecord(feat.name, feat.text, run.date, run.id)
        if (run := firsts.get(feat.name))
        else FeatRecord(feat.name, feat.text)
        for feat in entry.feats
    ]
