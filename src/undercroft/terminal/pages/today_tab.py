"""The menu's first tab: today's runs, the streak and the month, and what else is one step away."""

from datetime import UTC, date, datetime

from undercroft import games
from undercroft.engine.entry import Entry
from undercroft.league.words import ABOUT
from undercroft.runs.daily import calendar, time_left
from undercroft.runs.start_options import today
from undercroft.terminal.pages.code_prompt import CodePrompt
from undercroft.terminal.pages.daily import daily_choice, day_in_words
from undercroft.terminal.pages.game_tab import GameTab
from undercroft.terminal.pages.league_joining import offer_to_found
from undercroft.terminal.pages.league_table import Standings, paint_standing
from undercroft.terminal.pages.past_days import MONTH_WIDTH, PastDays, paint_month, streak_in_words
from undercroft.terminal.ui.canvas import Canvas, clipped
from undercroft.terminal.ui.choices import Choice, Choices
from undercroft.terminal.ui.dialogs import Question
from undercroft.terminal.ui.page import App


class TodayTab:
    title = "Today"

    def __init__(self, app: App, game_tabs: list[GameTab]) -> None:
        self._app, self._game_tabs = app, game_tabs
        # For each choice, the game that it leads to, and a line about it.
        self._about: list[tuple[Entry, str]] = []
        self._is_ticking = False
        self._standings = Standings(app)
        self._daily: list[Choice] = []

    def list_choices(self) -> list[Choice]:
        app, first = self._app, games.entries()[0]
        self._days = days = calendar(app.manager)
        daily, others = [], []
        for tab in self._game_tabs:
            entry, saved = tab.entry, tab.refresh()
            result = days.days.get(days.today, {}).get(entry.name)
            told = result and result.score.cause
            line = f"{told[:1].upper()}{told[1:]}." if told else entry.blurb
            daily.append((daily_choice(app, entry, days, days.today, tab.runs), entry, line))
            for resume, its in saved:
                if not (its and its.day == days.today):
                    note, line = entry.title, f"{entry.title}: {resume.note}."
                    if its and its.note:
                        note, line = f"{note}: streak", f"{its.where.capitalize()}. {its.note}"
                    others.append((resume._replace(note=note), entry, line))
        for tab in self._game_tabs:
            if tab.ladder:
                label, stars = f"{tab.entry.title} ladder", tab.ladder.partition(",")[0]
                others.append((Choice(label, tab.open_ladder, stars), tab.entry, f"{tab.ladder}."))
        past_days = Choice("Past days", lambda: app.open(PastDays(app)))
        code = Choice("A friend's code", lambda: app.open(CodePrompt(app)))
        self._standings.refresh()
        league = Choice("League", self._open_league, self._standings.group or "")
        self._daily = [choice for choice, _, _ in daily]
        rows = [
            *(
                (each, tab.entry, tab.entry.blurb)
                for tab in self._game_tabs
                for each in tab.lessons
            ),
            *daily,
            *others,
            (league, first, "Your friends' daily runs, in one table."),
            (past_days, first, "Play a day that you missed, unranked."),
            (code, first, "Paste a challenge to play or watch, or an invitation to a group."),
        ]
        self._about = [(entry, line) for _, entry, line in rows]
        return [choice for choice, _, _ in rows]

    def game_at(self, index: int) -> Entry:
        return self._about[min(index, len(self._about) - 1)][0]

    def paint(self, canvas: Canvas, choices: Choices) -> None:
        app, day = self._app, date.fromisoformat(self._days.today)
        now = datetime.now(UTC)
        canvas.put(1, 0, f"The runs of {day_in_words(day)}", "strong")
        canvas.put(1, 1, f"New runs in {time_left(now)}", "soft")
        canvas.right(0, f"{streak_in_words(self._days)} ", "gold")
        if not self._is_ticking:
            self._is_ticking = True
            app.after(60 - now.second if self._days.today == today() else 0, self._tick)
        body = canvas.part(0, 2, height=canvas.height - 3)
        standing = self._standings.of(self.game_at(choices.index), self._days.today)
        if canvas.width > 70:
            side = body.part(body.width - MONTH_WIDTH, 0)
            if standing and choices.all[choices.index] in self._daily:
                paint_standing(side, standing)
            else:
                paint_month(side, self._days, day, lambda clicked: app.open(PastDays(app, clicked)))
            body = body.part(0, 0, body.width - MONTH_WIDTH - 1)
        choices.paint(body)
        if choices.index < len(self._about):
            line = self._about[choices.index][1]
            canvas.put(1, canvas.height - 1, clipped(line, canvas.width - 1), "tip")

    def _open_league(self) -> None:
        app = self._app
        if self._standings.group:
            app.open_league(games.entries()[0])
            return
        choices = [
            Choice("Join by an invitation", lambda: app.open(CodePrompt(app))),
            Choice("Found a group", lambda: offer_to_found(app, lambda: app.open_league(None))),
        ]
        app.open(Question(app, "League", ABOUT, choices))

    def _tick(self) -> None:
        """A minute has passed. The screen is painted after this, which sets the next tick."""
        self._is_ticking = False
        if self._days.today != today():
            self._game_tabs[0].changed()
