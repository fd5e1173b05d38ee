"""The group's table where room is short, and fetching it while the screen goes on."""

import time
from functools import partial
from math import inf
from typing import TypeVar

from msgspec.structs import replace

from undercroft.engine.entry import Entry
from undercroft.league.calls import Call, Heard
from undercroft.league.client import League
from undercroft.league.standing import REFRESH_SECONDS, Standing, standing_in
from undercroft.league.wire import Row, WeekRow
from undercroft.storage.errors import StorageError
from undercroft.terminal.ui.canvas import Canvas, clamped, clipped, wrapped
from undercroft.terminal.ui.page import App

ASKING = "Asking the league..."
HISTOGRAM_WIDTH = 28
_GLANCE_SECONDS = 5  # a table that comes back into view so soon is not fetched again
_EIGHTHS = " ▁▂▃▄▅▆▇█"

AnyRow = TypeVar("AnyRow", Row, WeekRow)


def league_of(app: App) -> League:
    def carry(call: Call) -> Heard:
        from undercroft.league import http  # slow to load, and only members need it

        return http.carry(call, lambda: app.leaving)

    return League(app.manager, carry)


class Standings:
    """One at a time, each is fetched when it is painted, and again while it stays in view."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._known: dict[tuple[str, str], Standing | None] = {}
        self._is_fetching = False
        self._in_view: tuple[str, str] | None = None
        self.refresh()

    def refresh(self) -> None:
        self._fetched: dict[tuple[str, str], float] = {}
        self.group: str | None = None
        try:
            self.group = league_of(self._app).group
        except StorageError as error:
            self._app.show_notice(str(error))

    def of(self, entry: Entry, day: str) -> Standing | None:
        """None for a player with no group."""
        if not self.group:
            return None
        key = entry.name, day
        fresh_for = REFRESH_SECONDS if key == self._in_view else _GLANCE_SECONDS
        self._in_view = key
        if not self._is_fetching and time.monotonic() >= self._fetched.get(key, -inf) + fresh_for:
            self._is_fetching = True
            fetch = partial(standing_in, league_of(self._app), entry, day)
            self._app.meanwhile(fetch, partial(self._arrive, key))
        return replace(self._known.get(key) or Standing(""), group=self.group)

    def _arrive(self, key: tuple[str, str], standing: Standing | None) -> None:
        self._is_fetching = False
        self._known[key], self._fetched[key] = standing, time.monotonic()
        self._app.after(REFRESH_SECONDS + 1, lambda: None)
        if not standing:  # another window has left the group
            self.refresh()


def paint_standing(canvas: Canvas, standing: Standing) -> None:
    """The best rows and your own, the histogram beside or under them, and then any trouble."""
    canvas.rule(0, clipped(standing.group, canvas.width - 6))
    notes = wrapped(" ".join(standing.notes), canvas.width)
    if not (table := standing.table):
        canvas.paragraph(1, " ".join(standing.notes) or ASKING, "soft")
        return
    notes = notes[: canvas.height // 2]
    for y, line in enumerate(notes, canvas.height - len(notes)):
        canvas.put(0, y, line, "gold")
    room = canvas.part(0, 1, height=canvas.height - 1 - len(notes))
    if room.width > 2 * HISTOGRAM_WIDTH + 10:
        paint_histogram(room.part(room.width - HISTOGRAM_WIDTH, 0), standing)
        room = room.part(0, 0, room.width - HISTOGRAM_WIDTH - 2)
    elif room.height > 3:
        height = 3 if room.height > 6 else 1
        paint_histogram(room.part(0, room.height - height), standing)
        room = room.part(0, 0, height=room.height - height)
    for y, row in enumerate(with_yours(table.rows, room.height)):
        paint_row(room.part(0, y), row, standing.details[table.rows.index(row)], "accent" * row.you)
    if not table.rows:
        room.put(0, 0, "Nobody has played yet.", "soft")


def with_yours(rows: list[AnyRow], count: int) -> list[AnyRow]:
    """The best so many, the last of which gives way to yours."""
    yours = [row for row in rows[count:] if row.you][:1]
    return rows[: max(0, count - len(yours))] + yours


def paint_row(canvas: Canvas, row: Row, detail: str, ink: str) -> None:
    """With no room for the detail, a row still says if it had help."""
    names = clamped(canvas.width - 17, 1, 12)
    canvas.put(0, 0, f"{row.place:2}", ink or "soft")
    canvas.put(3, 0, clipped(row.name, names), ink)
    x = canvas.put(3 + names, 0, f"{row.score:6}", ink or "strong") + 2
    if len(detail) > canvas.width - x:
        detail = "helped" if row.aids else detail * (canvas.width - x >= 18)
    canvas.put(x, 0, clipped(detail, canvas.width - x), ink or "soft")


def paint_histogram(canvas: Canvas, standing: Standing) -> None:
    """The bars stand between the lowest score and the highest, and yours is bright."""
    if not (standing.table and standing.overall):
        return
    bars, height = standing.table.histogram.bars, canvas.height - 1
    canvas.put(0, height, clipped(standing.overall, canvas.width), "soft")
    if len(bars) < 2:
        return
    low, high, most = f"{bars[0].low} ", f" {bars[-1].high}", max(1, *(bar.count for bar in bars))
    width = clamped((canvas.width - len(low + high)) // len(bars), 1, 3)
    for x, bar in enumerate(bars):
        for floor in range(height):
            eighths = clamped(-(-bar.count * 8 * height // most) - 8 * floor, 0, 8)
            block = _EIGHTHS[eighths] if eighths or floor else "_"
            ink = "accent" if bar.you else "faint"
            canvas.put(len(low) + x * width, height - 1 - floor, block * width, ink)
    canvas.put(0, height - 1, low, "soft")
    canvas.put(len(low) + len(bars) * width, height - 1, high, "soft")
