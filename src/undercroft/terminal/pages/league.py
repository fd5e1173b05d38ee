"""The league's page: a tab a game, with its day and its week, and a tab for the group."""

from datetime import date, timedelta
from functools import partial

from undercroft import games
from undercroft.engine.entry import Entry
from undercroft.engine.text import counted
from undercroft.league.standing import Standing
from undercroft.league.wire import Row, Table
from undercroft.runs.challenges import open_challenge
from undercroft.runs.start_options import today
from undercroft.terminal.pages.daily import day_in_words
from undercroft.terminal.pages.friend import open_friend
from undercroft.terminal.pages.league_group import GroupTab
from undercroft.terminal.pages.league_table import (
    ASKING,
    HISTOGRAM_WIDTH,
    Standings,
    league_of,
    paint_histogram,
    paint_row,
    with_yours,
)
from undercroft.terminal.ui.canvas import Canvas, clipped, wrapped
from undercroft.terminal.ui.choices import Choice
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App
from undercroft.terminal.ui.tabs import TabbedPage

_DAY_KEYS = {"pageup": -1, "pagedown": 1}


class LeaguePage(TabbedPage):
    def __init__(self, app: App, entry: Entry | None, day: str | None = None) -> None:
        """Without a game, it opens on the group."""
        self._games, self._day = games.entries(), date.fromisoformat(day or today())
        self._standings = Standings(app)
        self._group = GroupTab(app, self.close)
        tab = games.NAMES.index(entry.name) if entry else -1
        super().__init__(app, [*(each.title for each in self._games), "Group"], tab)

    def select_tab(self, tab: int) -> None:
        super().select_tab(tab)
        if not self._game:
            self._group.refresh()

    def list_choices(self) -> list[Choice]:
        """A game's are blank rows, over which its table is painted."""
        if not self._game:
            return self._group.list_choices()
        table = self._standing.table
        return [Choice("", partial(self._open, row)) for row in table.rows] if table else []

    def paint(self, canvas: Canvas) -> None:
        self.choices.replace(self.list_choices())
        inside = canvas.middle(100, 23).box(clipped(self._standings.group or "League", 50))
        self.paint_tabs(inside)
        if self._game:
            self._paint_game(inside.part(0, 2), self._game, self._standing)
        else:
            self._group.paint(inside.part(0, 2), self.choices)

    def key_hints(self) -> list[tuple[str, str]]:
        rows = [("↑↓", "select"), ("Enter", "their run" if self._game else "choose")]
        days = [("PgUp PgDn", "day")] if self._game else []
        return [("←→", "tab"), *days, *(rows if self.choices.all else []), self.back_hint()]

    def press(self, key: Key) -> None:
        if self._game and key.name in _DAY_KEYS:
            self._turn_day(_DAY_KEYS[key.name])
        elif not key.typed_while_busy:
            super().press(key)

    def on_return(self) -> None:
        self._standings.refresh()

    @property
    def _game(self) -> Entry | None:
        return self._games[self.tab] if self.tab < len(self._games) else None

    @property
    def _standing(self) -> Standing:
        found = self._standings.of(self._games[self.tab], self._day.isoformat())
        return found or Standing("", notes=["You have left the group."])

    def _turn_day(self, step: int) -> None:
        self._day = min(self._day + timedelta(step), date.fromisoformat(today()))

    def _paint_game(self, canvas: Canvas, entry: Entry, standing: Standing) -> None:
        x = canvas.put(2, 0, day_in_words(self._day), "strong")
        for place, arrow, step in ((0, "◂", -1), (x + 1, "▸", 1)):
            canvas.put(place, 0, arrow, "soft")
            canvas.part(place, 0, 1, 1).button(partial(self._turn_day, step))
        if not (table := standing.table):
            canvas.paragraph(2, " ".join(standing.notes) or ASKING, "soft")
            return
        absent = [f"No result from {', '.join(table.absent)}."] * bool(table.absent and table.rows)
        notes = wrapped(" ".join(standing.notes or absent), canvas.width)[:3]
        for y, line in enumerate(notes, canvas.height - len(notes)):
            canvas.put(0, y, line, "gold" if standing.notes else "soft")
        room = canvas.part(0, 0, height=canvas.height - len(notes) - 1)
        side = room.part(room.width - HISTOGRAM_WIDTH + 2, 0)
        _paint_week(side.part(0, 0, height=side.height - 5), table)
        paint_histogram(side.part(0, side.height - 4), standing)
        rows = room.part(0, 2, room.width - HISTOGRAM_WIDTH)
        self.choices.paint(rows)
        for y, row in enumerate(table.rows[self.choices.top :]):
            index = self.choices.top + y
            ink = "chosen" if index == self.choices.index else "accent" * row.you
            paint_row(rows.part(2, y, rows.width - 3), row, standing.details[index], ink)
        if table.rows:
            row, detail = table.rows[self.choices.index], standing.details[self.choices.index]
            told = f"{row.name}: {entry.scoring.label.lower()} {row.score}, {detail}."
            canvas.put(0, room.height, clipped(told, canvas.width), "tip")
        else:
            rows.put(
                2, 0, "Nobody has played yet." if table.day == today() else "Nobody played.", "soft"
            )

    def _open(self, row: Row) -> None:
        """The server says why, if it may not be seen yet."""
        league, day = league_of(self.app), self._day.isoformat()
        fetch = partial(league.code_of, self._games[self.tab].name, day, row.member)
        open_friend(self.app, lambda: open_challenge(fetch()))


def _paint_week(canvas: Canvas, table: Table) -> None:
    canvas.put(0, 0, "The week so far" * bool(table.week), "strong")
    for y, row in enumerate(with_yours(table.week, canvas.height - 2), 2):
        ink = "accent" * row.you
        canvas.put(0, y, f"{row.place:2}", ink or "soft")
        canvas.put(3, y, clipped(row.name, 12), ink)
        canvas.right(y, counted(row.points, "point").ljust(len(str(row.points)) + 7), ink or "soft")
