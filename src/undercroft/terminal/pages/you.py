"""The page "You": a tab for each game, with its figures, charts and feats."""

from functools import partial
from itertools import zip_longest

from rich.cells import cell_len

from undercroft import games
from undercroft.engine.charts import Exercise
from undercroft.runs.start_options import StartOptions
from undercroft.stats.record import GameRecord, record_of
from undercroft.stats.words import WELCOME, figures, totals
from undercroft.terminal.pages.starting import play_or_ask, with_runs
from undercroft.terminal.ui.canvas import Canvas, clamped, wrapped
from undercroft.terminal.ui.charts import Line, chart_lines
from undercroft.terminal.ui.choices import Choice, scroll_step
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App
from undercroft.terminal.ui.tabs import TabbedPage

WIDTH, HEIGHT = 104, 44
_GAP = 4


def open_you(app: App) -> None:
    app.in_background("Reading", partial(YouPage, app), app.open)


class YouPage(TabbedPage):
    min_size = (76, 20)

    def __init__(self, app: App) -> None:
        self._record = record = record_of(app.manager)
        for notice in record.notices:
            app.show_notice(notice)
        self._top = self._height = self._length = 0
        latest = next((n for n, game in enumerate(record.games) if game.name == record.latest), 0)
        super().__init__(app, [game.title for game in record.games], latest)

    def on_return(self) -> None:
        self._record = record_of(self.app.manager)
        self.choices.replace(self.list_choices())

    def select_tab(self, tab: int) -> None:
        super().select_tab(tab)
        self._top = 0

    def list_choices(self) -> list[Choice]:
        exercises = filter(None, (chart.exercise for chart in self._record.games[self.tab].charts))
        return [Choice(each.label, partial(self._play, each)) for each in exercises]

    def paint(self, canvas: Canvas) -> None:
        record = self._record
        if not record.days_played:
            canvas.middle(44, 6).box("You").paragraph(1, WELCOME)
            return
        frame = canvas.middle(WIDTH, HEIGHT)
        inside = frame.box(f"You: {totals(record)}")
        x = inside.put(0, 0, "By day ", "soft")
        inside.spans(x, 0, chart_lines(record.days, inside.width - x)[-1])
        self.paint_tabs(inside.part(0, 2, height=1))
        inside.rule(3)
        body = inside.part(0, 4)
        lines = _game_lines(record.games[self.tab], body.width, ascii=canvas.theme.ascii)
        self._height, self._length = body.height, len(lines)
        self._top = clamped(self._top, 0, len(lines) - body.height)
        for y, line in enumerate(lines[self._top : self._top + body.height]):
            body.spans(0, y, line)
        if self._top + body.height < len(lines):
            frame.put(frame.width - 11, frame.height - 1, " ↓ more ", "accent")

    def key_hints(self) -> list[tuple[str, str]]:
        if not self._record.days_played:
            return [self.back_hint()]
        exercise = [("Enter", choice.label.lower()) for choice in self.choices.all[:1]]
        return [("←→", "game"), ("↑↓", "scroll"), *exercise, self.back_hint()]

    def press(self, key: Key) -> None:
        if step := scroll_step(key, self._length, self._height - 1):
            self._top = clamped(self._top + step, 0, self._length - self._height)
        elif not (key.typed_while_busy and key.action == "choose"):  # the one that opened this
            super().press(key)

    def _play(self, exercise: Exercise) -> None:
        entry = games.entries()[self.tab]
        options = StartOptions(exercise.seed, board=exercise.board)
        with_runs(self.app, entry, partial(play_or_ask, self.app, entry, options))


def _game_lines(game: GameRecord, width: int, *, ascii: bool) -> list[Line]:
    numbers: Line = []
    for label, value in figures(game).items():
        numbers += [(f"{label} ", "soft"), (f"{value:,}    ", "strong")]
    lines = [numbers, []] if numbers else []
    lines += _in_two_columns(game, width) or [[("No runs yet.", "soft")], []]
    if game.feats:
        lines.append([("Feats  ", "accent"), ("Earned in ranked runs and rated puzzles.", "soft")])
    names = max((len(feat.name) for feat in game.feats), default=0) + 4
    for feat in game.feats:
        sign = ("*-" if ascii else "★☆")[not feat.earned]
        name, ink = f"{sign} {feat.name.capitalize()}", "gold" if feat.earned else "soft"
        for text in wrapped(feat.text, width - names):
            lines.append([(name.ljust(names), ink), (text, "" if feat.earned else "soft")])
            name = ""
    return lines


def _in_two_columns(game: GameRecord, width: int) -> list[Line]:
    """Each chart goes under the shorter."""
    half = (width - _GAP) // 2
    columns: tuple[list[Line], list[Line]] = [], []
    for chart in game.charts:
        min(columns, key=len).extend([*chart_lines(chart, half), []])
    return [
        [*left, (" " * (half + _GAP - sum(cell_len(text) for text, _ in left)), ""), *right]
        for left, right in zip_longest(*columns, fillvalue=list[tuple[str, str]]())
    ]
