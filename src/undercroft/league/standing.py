"""A game's day in the player's group, in the words that every front end shows."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from msgspec import Struct

from undercroft.engine.entry import Entry
from undercroft.engine.text import counted
from undercroft.league.calls import UNREACHED, LeagueError
from undercroft.league.client import League
from undercroft.league.wire import Bar, Histogram, Row, Table
from undercroft.runs.ending import with_aids
from undercroft.runs.start_options import today
from undercroft.storage.errors import StorageError

REFRESH_SECONDS = 60

T = TypeVar("T")


class Standing(Struct):
    """Without a `table`, the `notes` say why."""

    group: str
    notes: list[str] = []
    table: Table | None = None
    details: list[str] = []  # for each of its rows, how the run went
    place: str | None = None  # yours in the group
    overall: str | None = None  # and among everyone on the server


class Places(Struct):
    """By a game's name, your place in it today."""

    places: dict[str, str]
    notes: list[str]


def standing_in(league: League, entry: Entry, day: str) -> Standing | None:
    """None for a player with no group."""
    table, notes = _after_sending(
        league, lambda: league.table(entry.name, day), f"{entry.name}/{day}"
    )
    if table:
        details = [_detail(row) for row in table.rows]
        return Standing(
            table.group, notes, table, details, _place(table), _overall(table.histogram)
        )
    return Standing("League", notes) if notes else None


def places_in(league: League) -> Places:
    tables, notes = _after_sending(league, lambda: league.tables_played(today()))
    places = {game: place for game, table in (tables or {}).items() if (place := _place(table))}
    with suppress(StorageError):  # that is in the notes
        unsent = (key.partition("/") for key in league.waiting())
        places |= {game: "not sent yet" for game, _, day in unsent if day == today()}
    return Places(places, notes)


def send_and_report(league: League) -> list[str]:
    """Where no table is shown. If no result waits, nothing is sent or said."""
    if not (results := list(league.waiting())):
        return []
    try:
        league.send()
    except LeagueError as error:
        return [str(error), *_unsent(league, results)]
    return _unsent(league, results) or [f"Sent {counted(len(results), 'result')} to your league."]


def span_of(bar: Bar) -> str:
    return str(bar.low) if bar.low == bar.high else f"{bar.low}-{bar.high}"


def _after_sending(
    league: League, fetch: Callable[[], T], *results: str
) -> tuple[T | None, list[str]]:
    """Trouble is only ever noted. A server that takes no result may still give a table."""
    found, notes = None, list[str]()
    with _noting(notes):
        if league.membership:
            with _noting(notes):
                try:
                    league.send()
                except LeagueError as error:
                    if error.reason == UNREACHED:
                        raise
                    notes.append(str(error))
                found = fetch()
            notes += _unsent(league, results)
    return found, list(dict.fromkeys(notes))


@contextmanager
def _noting(notes: list[str]) -> Iterator[None]:
    try:
        yield
    except (LeagueError, StorageError) as error:
        notes.append(str(error))


def _unsent(league: League, results: Collection[str]) -> list[str]:
    """Why any of these results was refused, and what still waits."""
    if not (mine := league.membership):
        return []
    refusals = filter(None, map(mine.settled.get, results))
    notes = [f"Your result is not in the table. {refusal}" for refusal in refusals]
    if waiting := league.waiting():
        notes += dict.fromkeys(pause.why for pause in map(mine.pause_of, waiting) if pause)
        waits = "1 result waits" if len(waiting) == 1 else f"{len(waiting)} results wait"
        notes.append(f"{waits}, and will be sent later.")
    return notes


def _place(table: Table) -> str | None:
    mine = next((row for row in table.rows if row.you), None)
    return f"{_ordinal(mine.place)} of {len(table.rows)}" if mine else None


def _detail(row: Row) -> str:
    """Help comes first, since a narrow table cuts this short."""
    verb = "gave up" if row.outcome == "abandoned" else row.outcome
    terms = f" on {row.terms}" if row.terms else ""
    return f"{verb}{with_aids(row.aids).removeprefix(',')}{terms}, {counted(row.turns, 'turn')}"


def _overall(histogram: Histogram) -> str | None:
    if histogram.place:
        return f"{_ordinal(histogram.place)} of {histogram.total:,} on this server"
    return f"{histogram.total:,} played on this server" if histogram.total else None


def _ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number:,}{ending or 'th'}"
