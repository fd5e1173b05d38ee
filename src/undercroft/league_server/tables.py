"""A group's tables, for a day and for its week."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from undercroft import games
from undercroft.engine.entry import Entry
from undercroft.league.wire import Group, Row, Table, WeekRow
from undercroft.league_server.histogram import histogram
from undercroft.league_server.membership import group_of
from undercroft.league_server.results import may_watch
from undercroft.league_server.schema import results
from undercroft.runs.leaderboard import merit
from undercroft.storage.scores import Score

_WEEK = select(
    *(column for column in results.c if column.name not in ("code", "digest")),
    results.c.code.is_not(None).label("has_code"),
).where(
    results.c.member_id.in_(bindparam("members", expanding=True)),
    results.c.day.between(bindparam("monday"), bindparam("day")),
    results.c.game == bindparam("game"),
)


class _Placed(NamedTuple):
    place: int
    below: int  # how many runs are worse
    run: Any  # a row of _WEEK


def table(db: Connection, token_hash: bytes, game: str, day: date, today: date) -> Table:
    group, monday = group_of(db, token_hash), day - timedelta(day.weekday())
    ids = [member.id for member in group.members]
    runs = defaultdict(list)
    for run in db.execute(_WEEK, {"members": ids, "monday": monday, "day": day, "game": game}):
        runs[run.day].append(run)
    played = {run.member_id: (run.tier, run.score) for run in runs[day]}
    week = {each: _placed(games.entry(game), runs[each]) for each in runs}
    you = next(member.id for member in group.members if member.you)
    return Table(
        group=group.name,
        game=game,
        day=day.isoformat(),
        rows=_rows(group, week[day], may_watch(day, today, tried=you in played)),
        absent=[member.name for member in group.members if member.id not in played],
        monday=monday.isoformat(),
        week=_week_rows(group, week.values()),
        histogram=histogram(db, day, game, played.get(you)),
    )


def _placed(entry: Entry, runs: list[Any]) -> list[_Placed]:
    """Best first. Equals share a place, and are in the order of joining."""
    ranks = {run.member_id: _rank(entry, run) for run in runs}
    runs = sorted(runs, key=lambda run: (ranks[run.member_id], -run.member_id), reverse=True)
    order = [ranks[run.member_id] for run in runs]
    return [
        _Placed(order.index(rank) + 1, order[::-1].index(rank), run)
        for rank, run in zip(order, runs, strict=True)
    ]


def _rank(entry: Entry, run: Any) -> list[int]:
    """Within a tier, the leaderboard's own order."""
    score = Score(
        id="",
        name="",
        date="",
        score=run.score,
        outcome=run.outcome,
        cause="",
        turns=run.turns,
        seed="",
        difficulty=run.difficulty,
        ranked=True,
        figures=run.figures,
        rules=run.rules,
    )
    return [run.tier, run.rules, *merit(entry, score)]


def _rows(group: Group, placed: list[_Placed], may_watch: bool) -> list[Row]:
    members = {member.id: member for member in group.members}
    return [
        Row(
            place=place,
            member=run.member_id,
            name=members[run.member_id].name,
            you=members[run.member_id].you,
            score=run.score,
            outcome=run.outcome,
            turns=run.turns,
            figures=run.figures,
            aids=run.aids,
            terms=run.terms,
            watchable=may_watch and run.has_code,
        )
        for place, _, run in placed
    ]


def _week_rows(group: Group, week: Iterable[list[_Placed]]) -> list[WeekRow]:
    points: Counter[int] = Counter()
    days: Counter[int] = Counter()
    for placed in week:
        points.update({run.member_id: 1 + below for _, below, run in placed})
        days.update(run.member_id for _, _, run in placed)
    order = sorted(points.values(), reverse=True)
    rows = [
        WeekRow(order.index(points[m.id]) + 1, m.id, m.name, m.you, points[m.id], days[m.id])
        for m in group.members
        if m.id in days
    ]
    return sorted(rows, key=lambda row: row.place)
