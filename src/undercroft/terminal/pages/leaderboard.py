"""A game's leaderboard: ranked runs and the others on tabs of their own."""

from functools import partial

from rich.cells import cell_len

from undercroft.engine.entry import Entry
from undercroft.runs.leaderboard import cells, columns, record
from undercroft.storage.playback import open_recording
from undercroft.storage.scores import Score
from undercroft.terminal.pages.viewer import watch
from undercroft.terminal.ui.canvas import Canvas, clipped
from undercroft.terminal.ui.choices import paint_tabs, scrolled_index
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

WIDTH = 110
NAME_WIDTH = 12


def open_leaderboard(app: App, entry: Entry, run_id: str = "") -> None:
    slow = partial(app.manager.leaderboard, entry)
    app.in_background(
        "Reading", slow, lambda scores: app.open(Leaderboard(app, entry, scores, run_id))
    )


class Leaderboard(Page):
    def __init__(self, app: App, entry: Entry, scores: list[Score], run_id: str) -> None:
        """It opens at the run with that id, or else at the best."""
        super().__init__(app)
        self._game, self._record = entry, record(scores)
        self._tabs = [[s for s in scores if s.ranked], [s for s in scores if not s.ranked]]
        first = next((score for score in scores if score.id == run_id), next(iter(scores), None))
        self._tab = 1 if first and not first.ranked else 0
        self._index = self._tabs[self._tab].index(first) if first else 0
        self._top = 0

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.middle(WIDTH, canvas.height).box(f"{self._game.title} leaderboard")
        names = [f"Ranked ({len(self._tabs[0])})", f"Other runs ({len(self._tabs[1])})"]
        paint_tabs(inside, names, self._tab, self._select_tab)
        inside.right(0, self._record, "soft")
        if scores := self._tabs[self._tab]:
            self._paint_table(inside.part(0, 2, height=inside.height - 4), scores)
            chosen = scores[self._index]
            detail = f"Seed {clipped(chosen.seed, 30)}: {chosen.cause or chosen.outcome}"
            inside.put(0, inside.height - 1, detail, "soft")
        else:
            inside.centre(inside.height // 2 - 1, "No runs here yet.", "strong")
            rule = "Ranked: a random seed or the day's first try, with no help."
            inside.centre(inside.height // 2 + 1, rule, "soft")

    def key_hints(self) -> list[tuple[str, str]]:
        return [("←→", "ranked or other"), ("↑↓", "select"), ("Enter", "watch"), self.back_hint()]

    def press(self, key: Key) -> None:
        scores = self._tabs[self._tab]
        if key.action in ("left", "right") or key.name == "tab":
            self._select_tab(1 - self._tab)
        elif key.action == "choose" and scores:
            self._watch(scores[self._index])
        elif (index := scrolled_index(self._index, len(scores), key)) is not None:
            self._index = index
        else:
            super().press(key)

    def _select_tab(self, tab: int) -> None:
        self._tab, self._index, self._top = tab, 0, 0

    def _watch(self, score: Score) -> None:
        store = self.app.manager.store
        watch(self.app, partial(open_recording, store, store.recording_path(score.id)))

    def _paint_table(self, canvas: Canvas, scores: list[Score]) -> None:
        room = canvas.height - 1
        self._top = max(min(self._top, self._index), self._index - room + 1)
        shown = scores[self._top : self._top + room]
        rows = [["#", *columns(self._game)]]
        rows += [[str(n), *cells(self._game, s)] for n, s in enumerate(shown, self._top + 1)]
        for row in rows:
            row[1] = clipped(row[1], NAME_WIDTH + max(0, canvas.width - 76))
        x = 1
        for n, column in enumerate(zip(*rows, strict=True)):
            part = canvas.part(x, 0, max(map(cell_len, column)))
            for y, cell in enumerate(column):
                ink = "" if y else "soft"
                if n != 1 and column[-1].isdigit():
                    part.right(y, cell, ink)
                else:
                    part.put(0, y, clipped(cell, part.width), ink)
            x += part.width + 2
        chosen = self._index - self._top + 1
        canvas.put(0, chosen, "▸")
        canvas.tint(0, chosen, canvas.width, "chosen")
        canvas.part(0, 1, height=len(shown)).link(
            lambda _, y: self._watch(shown[y]), lambda _, y: setattr(self, "_index", self._top + y)
        )
