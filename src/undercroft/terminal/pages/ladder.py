"""A game's ladder: its chapters with each board's stars, and the next rated puzzle."""

from contextlib import suppress
from functools import partial

from undercroft.engine.entry import Entry
from undercroft.engine.ladder import LadderBoard
from undercroft.runs.ladder import Climb, options_for
from undercroft.runs.progress import MAX_STARS
from undercroft.storage.errors import StorageError
from undercroft.terminal.pages.starting import play_or_ask
from undercroft.terminal.ui.canvas import Canvas, Span, clamped
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page
from undercroft.terminal.ui.theme import Theme

_TITLES, _BOARD = 24, 6  # columns
_OTHER_ROWS = 14  # beside those of the chapters
PUZZLE_ROW = -1


def open_ladder(app: App, entry: Entry) -> None:
    app.in_background("Reading", partial(LadderPage, app, entry), app.open)


class LadderPage(Page):
    """A row for the rated puzzle, and under it one for each chapter."""

    min_size = (76, 22)

    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app)
        self._game = entry
        self._climb = Climb(entry, app.manager.leaderboard(entry))
        self._chapters = self._climb.ladder.chapters
        self._top = self._row = self._column = 0
        self._select_next_board()

    def on_return(self) -> None:
        before = self._climb.progress.stars
        with suppress(StorageError):  # what is shown stands, and starting a run reports it
            self._climb = Climb(self._game, self.app.manager.leaderboard(self._game))
        if self._climb.progress.stars != before:
            self._select_next_board()

    def paint(self, canvas: Canvas) -> None:
        count = len(self._chapters)
        shown = min(count, canvas.height - _OTHER_ROWS)
        self._top = clamped(self._top, self._row - shown + 1, max(0, self._row))
        self._top = clamped(self._top, 0, count - shown)
        inside = canvas.middle(78, shown + _OTHER_ROWS).box(f"{self._game.title} ladder")
        self._paint_puzzle_row(inside.part(0, 1, height=1))
        stars = self._climb.progress.stars
        inside.rule(3, f"{sum(stars.values())} of {MAX_STARS * len(stars)} stars")
        for y in range(shown):
            self._paint_chapter(inside.part(0, 4 + y, height=1), self._top + y)
        below = count - shown - self._top
        inside.put(0, 4 + shown, f"↓ {below} more" * bool(below), "soft")
        inside.rule(5 + shown)
        self._paint_details(inside.part(0, 6 + shown))

    def key_hints(self) -> list[tuple[str, str]]:
        return [("↑↓←→", "select"), ("Enter", "play"), self.back_hint()]

    def press(self, key: Key) -> None:
        if key.typed_while_busy and key.action == "choose":  # the one that opened this, again
            return
        if key.action == "choose":
            self._play()
        elif key.vertical or key.horizontal:
            row = (self._row + 1 + key.vertical) % (len(self._chapters) + 1) - 1
            last = len(self._chapters[row].boards) - 1
            self._select(row, clamped(self._column + key.horizontal, 0, last))
        else:
            super().press(key)

    @property
    def _board(self) -> LadderBoard | None:
        return None if self._row == PUZZLE_ROW else self._chapters[self._row].boards[self._column]

    def _select(self, row: int, column: int) -> None:
        self._row, self._column = row, column

    def _select_next_board(self) -> None:
        board = self._climb.next_board()
        for row, chapter in enumerate(self._chapters):
            if board in chapter.boards:
                self._select(row, chapter.boards.index(board))

    def _play(self) -> None:
        app, game, board = self.app, self._game, self._board
        app.in_background(
            "Setting up",
            lambda: (board or self._climb.next_puzzle(), app.manager.in_progress(game)),
            lambda found: play_or_ask(app, game, options_for(found[0]), found[1]),
        )

    def _link(self, canvas: Canvas, row: int, column: int) -> None:
        def click(*_: int) -> None:
            self._select(row, column)
            self._play()

        canvas.link(click, lambda *_: self._select(row, column))

    def _paint_puzzle_row(self, canvas: Canvas) -> None:
        progress, chosen = self._climb.progress, self._row == PUZZLE_ROW
        canvas.put(0, 0, *(("[Rated puzzle]", "chosen") if chosen else (" Rated puzzle ", "bar")))
        record = f"   {progress.solved} of {len(progress.tries)} solved" if progress.tries else ""
        rating = [("Your rating ", "soft"), (str(progress.rating), "gold"), (record, "soft")]
        canvas.spans(_TITLES + 1, 0, rating)
        self._link(canvas, PUZZLE_ROW, self._column)

    def _paint_chapter(self, canvas: Canvas, row: int) -> None:
        chapter = self._chapters[row]
        canvas.put(
            0,
            0,
            f"{row + 1:{len(str(len(self._chapters)))}} {chapter.title}",
            "accent" if row == self._row else "",
        )
        for column, board in enumerate(chapter.boards):
            cell = canvas.part(_TITLES + column * _BOARD, 0, _BOARD - 1)
            stars = star_spans(self._climb.progress.stars[board.name], canvas.theme)
            if board is self._board:
                cell.put(0, 0, f"[{''.join(text for text, _ in stars)}]", "chosen")
            else:
                cell.spans(1, 0, stars)
            self._link(cell, row, column)

    def _paint_details(self, canvas: Canvas) -> None:
        words = self._climb.ladder.words
        if board := self._board:
            par = f"   par {board.par}" * ("{par}" in "".join(words.next_star))
            canvas.spans(0, 0, [(board.title, "strong"), (par, "soft")])
            idea, rule = self._chapters[self._row].idea, words.stars
        else:
            canvas.put(0, 0, "Rated puzzle", "strong")
            idea, rule = (
                f"A {words.board} near your rating. Win it, and the next is harder.",
                words.rating,
            )
        canvas.paragraph(1, idea)
        canvas.paragraph(4, rule, "soft")


def star_spans(stars: int, theme: Theme) -> list[Span]:
    won, missing = ("*", "-") if theme.ascii else ("★", "☆")
    return [(won * stars, "gold"), (missing * (MAX_STARS - stars), "faint")]
