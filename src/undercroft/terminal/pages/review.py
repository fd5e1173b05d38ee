"""A run's review: what was found, and the list of its moments. It fills in as the work goes on."""

from collections.abc import Callable
from functools import partial

from undercroft import games
from undercroft.reviews.findings import Lines, Moment
from undercroft.reviews.review import Review
from undercroft.reviews.sketch import first_moves, in_words, window
from undercroft.runs.start_options import StartOptions
from undercroft.storage.playback import Recording
from undercroft.terminal.games import view_of
from undercroft.terminal.pages.moment import MARKS, MomentPage
from undercroft.terminal.pages.practice import StartPractice, is_letter_for, letter_for, try_again
from undercroft.terminal.ui.canvas import Canvas, clipped, wrapped
from undercroft.terminal.ui.choices import Choice, Choices
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

LARGEST = 100, 34
SLICE = 0.04  # seconds of work between two looks at the keys
LISTED = 5  # moments in view, in the smallest window


def open_review(
    app: App, load: Callable[[], Recording], practise: StartPractice | None = None
) -> None:
    app.in_background("Reading", lambda: ReviewPage(app, load(), practise), ReviewPage.begin)


class ReviewPage(Page):
    min_size = (72, 22)

    def __init__(self, app: App, recording: Recording, practise: StartPractice | None) -> None:
        super().__init__(app)
        self._recording, self._practise = recording, practise
        self._review = Review(recording)
        self._view = view_of(self._review.entry)
        self._choices = Choices([])
        self._shown: tuple[object, Lines] | None = None
        # Work goes on only while this page is on top, and is one chain of timers.
        self._in_view = self._working = False

    def begin(self) -> None:
        self.app.open(self)
        self.on_return()

    def on_return(self) -> None:
        self._in_view = True
        if not self._working:
            self._work()

    def close(self) -> None:
        self._in_view = False
        super().close()

    def paint(self, canvas: Canvas) -> None:
        review, count = self._review, len(self._choices.all)
        box = canvas.middle(*LARGEST)
        inside = box.box(f"{review.entry.title} review")
        top = inside.paragraph(0, review.refusal or review.findings.summary, "strong") + 1
        rows = min(count, max(LISTED, inside.height - top - 15)) if count > 1 else 0
        bottom = inside.height - rows - bool(rows)
        if moment := self._moment:
            self._paint_moment(inside.part(0, top, height=bottom - top), moment)
        if rows:
            inside.rule(bottom)
            self._choices.paint(inside.part(0, bottom + 1))
        if progress := review.progress:
            row = (
                box.part(2, box.height - 1) if count else inside.middle(len(progress.doing) + 22, 1)
            )
            x = row.put(0, 0, f" {progress.doing} ", "tip")
            row.meter(x, 0, 20, round(100 * progress.share), 100, "tip")

    def key_hints(self) -> list[tuple[str, str]]:
        key_hints = [("↑↓", "select")] if len(self._choices.all) > 1 else []
        if self._moment:
            key_hints.append(("Enter", "step through it"))
        if self._moment and self._practise:
            key_hints.append((letter_for(self, "try"), "try again from here"))
            if self._moment.puzzle:
                key_hints.append((letter_for(self, "finish"), "find the finish"))
        return [*key_hints, self.back_hint()]

    def press(self, key: Key) -> None:
        puzzle = self._moment.puzzle if self._moment else None
        if self._moment and self._practise and is_letter_for(self, "try", key):
            self._in_view = False
            try_again(self.app, self._recording, self._moment.step, self._practise)
        elif puzzle and self._practise and is_letter_for(self, "finish", key):
            self._in_view = False
            self._practise(games.entry(puzzle.game), StartOptions(board=puzzle.board))
        elif key.horizontal > 0 and self._moment:
            self._open(self._moment)
        elif not self._choices.press(key):
            super().press(key)

    @property
    def _moment(self) -> Moment | None:
        moments = self._review.findings.moments
        return moments[self._choices.index] if moments else None

    def _work(self) -> None:
        self._working = self._in_view and self._review.progress is not None
        if self._working:
            self._review.advance(SLICE)
            moments = self._review.findings.moments
            self._choices.replace(
                [Choice(clipped(m.title, 40), partial(self._open, m), m.note) for m in moments]
            )
            self.app.after(0.005, self._work)

    def _lines(self, moment: Moment) -> Lines:
        facts = moment.step, moment.played, moment.better
        if not self._shown or self._shown[0] != facts:
            self._shown = facts, self._review.lines(moment)
        return self._shown[1]

    def _open(self, moment: Moment) -> None:
        self._in_view = False
        again = self._practise and partial(
            try_again, self.app, self._recording, start=self._practise
        )
        self.app.open(MomentPage(self.app, self._view, moment.step, self._lines(moment), again))

    def _paint_moment(self, canvas: Canvas, moment: Moment) -> None:
        lines = self._lines(moment)
        width = 2 * len(window(lines.start)[0]) + 1
        self._paint_map(canvas.part(canvas.width - width, 0), lines)
        canvas = canvas.part(0, 0, canvas.width - width - 1)
        canvas.put(0, 0, clipped(moment.title, canvas.width), "accent")
        y = canvas.paragraph(1, moment.text)
        if lines.better:
            for name, label, moves in (
                ("played", "You played", lines.played),
                ("better", "Better", lines.better),
            ):
                text = f"{MARKS[name][0]} {label}: {in_words(moves)}."
                rows = wrapped(text, canvas.width)
                room = max(1, (canvas.height - y) // 2 if name == "played" else canvas.height - y)
                if len(rows) > room:
                    rows = [*rows[: room - 1], clipped(" ".join(rows[room - 1 :]), canvas.width)]
                for row in rows:
                    canvas.put(0, y, row, "bad" if name == "played" else "good")
                    y += 1

    def _paint_map(self, canvas: Canvas, lines: Lines) -> None:
        (columns, rows), marks = window(lines.start), first_moves(lines)
        for y in rows:
            for x in columns:
                cell = lines.start.map[y][x]
                ink = self._view.map_inks.get(cell, "strong" if cell.isalpha() else "soft")
                if mark := marks.get((x, y)):
                    sign, ink = MARKS[mark]
                    cell = sign if cell == "." else cell
                canvas.put(1 + 2 * (x - columns.start), y - rows.start, cell, ink)
