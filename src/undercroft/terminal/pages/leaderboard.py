"""A game's leaderboard: ranked runs and the others on tabs of their own."""

from functools import partial

from msgspec.structs import replace
from rich.cells import cell_len

from undercroft.engine.entry import Entry
from undercroft.engine.text import counted
from undercroft.runs.leaderboard import places, wins_and_losses
from undercroft.runs.score_table import GAP, fitted
from undercroft.storage.playback import open_recording
from undercroft.storage.scores import Score
from undercroft.terminal.pages.practice import StartPractice
from undercroft.terminal.pages.viewer import watch
from undercroft.terminal.ui.canvas import Canvas, clipped
from undercroft.terminal.ui.choices import Choice
from undercroft.terminal.ui.page import App
from undercroft.terminal.ui.tabs import TabbedPage

WIDTH = 110
NAME_WIDTH = 12


def open_leaderboard(app: App, entry: Entry, practise: StartPractice, run_id: str = "") -> None:
    """It opens at the run with that id, or else at the best."""
    app.in_background("Reading", partial(Leaderboard, app, entry, practise, run_id), app.open)


class Leaderboard(TabbedPage):
    def __init__(self, app: App, entry: Entry, practise: StartPractice, run_id: str) -> None:
        self._practise = practise
        scores = app.manager.leaderboard(entry)
        self._game, self._record = entry, wins_and_losses(scores)
        ranked, others = [s for s in scores if s.ranked], [s for s in scores if not s.ranked]
        self._scores = ranked, others
        first = next((score for score in scores if score.id == run_id), next(iter(scores), None))
        tabs = [f"Ranked ({len(ranked)})", f"Other runs ({len(others)})"]
        super().__init__(app, tabs, 1 if first and not first.ranked else 0)
        self.choices.index = self._scores[self.tab].index(first) if first else 0

    def list_choices(self) -> list[Choice]:
        """Blank rows, over which the table is painted."""
        return [Choice("", partial(self._watch, score)) for score in self._scores[self.tab]]

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.middle(WIDTH, canvas.height).box(f"{self._game.title} leaderboard")
        self.paint_tabs(inside)
        inside.right(0, self._record, "soft")
        if scores := self._scores[self.tab]:
            self.choices.paint(inside.part(0, 3, height=inside.height - 5))
            self._paint_table(inside.part(2, 2, inside.width - 3, inside.height - 4), scores)
            chosen = scores[self.choices.index]
            detail = f"Seed {clipped(chosen.seed, 30)}: {chosen.cause or chosen.outcome}"
            more = f"{chosen.date}, {counted(chosen.turns, 'turn')}", self._game.terms(chosen.setup)
            for y, line in enumerate((", ".join(filter(None, more)), detail), inside.height - 2):
                inside.put(0, y, clipped(line, inside.width), "soft")
        else:
            inside.centre(inside.height // 2 - 1, "No runs here yet.", "strong")
            rule = "Ranked: a random seed or the day's first try, with no help."
            inside.centre(inside.height // 2 + 1, rule, "soft")

    def key_hints(self) -> list[tuple[str, str]]:
        return [("←→", "ranked or other"), ("↑↓", "select"), ("Enter", "watch"), self.back_hint()]

    def _watch(self, score: Score) -> None:
        store = self.app.manager.store
        load = partial(open_recording, store, store.recording_path(score.id))
        watch(self.app, load, self._practise)

    def _paint_table(self, canvas: Canvas, scores: list[Score]) -> None:
        top = self.choices.top
        shown = slice(top, top + canvas.height - 1)
        numbers, longest = ["#", *map(str, places(scores)[shown])], max(0, canvas.width - 73)
        named = [replace(s, name=clipped(s.name, NAME_WIDTH + longest)) for s in scores[shown]]
        table = fitted(self._game, named, canvas.width - max(map(len, numbers)) - GAP)
        rows = [[number, *row] for number, row in zip(numbers, table, strict=True)]
        x, inks = 0, {0: "soft", self.choices.index - top + 1: "chosen"}
        for n, column in enumerate(zip(*rows, strict=True)):
            part = canvas.part(x, 0, max(map(cell_len, column)))
            for y, cell in enumerate(column):
                if n != 1 and column[-1].isdigit():
                    part.right(y, cell, inks.get(y, ""))
                else:
                    part.put(0, y, clipped(cell, part.width), inks.get(y, ""))
            x += part.width + GAP
