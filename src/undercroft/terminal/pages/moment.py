"""One moment of a review on the game's own board, with both of its lines to step through."""

from collections.abc import Callable

from undercroft.reviews.findings import Lines, Move
from undercroft.reviews.sketch import first_moves
from undercroft.terminal.pages.practice import is_letter_for, letter_for
from undercroft.terminal.play.view import View, ViewState
from undercroft.terminal.ui.canvas import Canvas, Span, clamped, clipped
from undercroft.terminal.ui.choices import scroll_step
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

# The sign and the ink of each line's first move.
MARKS = {"played": ("×", "alarm"), "better": ("*", "cheer")}


class MomentPage(Page):
    def __init__(
        self, app: App, view: View, step: int, lines: Lines, again: Callable[[int], object] | None
    ) -> None:
        super().__init__(app)
        self.min_size = view.min_size[0], view.min_size[1] + 1
        self._view, self._step, self._lines, self._again = view, step, lines, again
        self._on_better = bool(lines.better)
        self._made = 0  # moves of the line

    @property
    def _moves(self) -> list[Move]:
        return self._lines.better if self._on_better else self._lines.played

    def paint(self, canvas: Canvas) -> None:
        lines, moves, made = self._lines, self._moves, self._made
        if made:
            frame = moves[made - 1].frame
            state = ViewState(frame, new_messages=[(message, "") for message in frame.messages])
            state.hinted = tuple(move.tile for move in moves[made : made + self._on_better])
        else:
            state = ViewState(lines.start, new_messages=self._comparison())
            state.hinted = tuple(first_moves(lines))
        self._view.paint(canvas.part(0, 0, height=canvas.height - 1), state)

        row = canvas.part(0, canvas.height - 1)
        name = (" Better line ", "cheer") if self._on_better else (" As played ", "chosen")
        x = row.spans(1, 0, [name, (f" {made}/{len(moves)}  ", "soft")])
        coming = f"Next: {moves[made].words}." if made < len(moves) else "The line ends here."
        row.put(x, 0, clipped(coming, row.width - x), "strong")

    def key_hints(self) -> list[tuple[str, str]]:
        key_hints = [("←→", "step")]
        if self._lines.better:
            key_hints.append(("Tab", "as played" if self._on_better else "better line"))
        if self._again:
            key_hints.append((letter_for(self, "try"), "try again"))
        return [*key_hints, self.back_hint()]

    def press(self, key: Key) -> None:
        count = len(self._moves)
        if self._again and is_letter_for(self, "try", key):
            # The better line is the answer, so a try begins before it.
            self._again(self._step + (0 if self._on_better else self._made))
        elif key.name in ("tab", "shift+tab") or key.vertical:
            if self._lines.better:
                self._on_better, self._made = not self._on_better, 0
        elif step := key.horizontal or (key.action == "choose") or scroll_step(key, count):
            self._made = clamped(self._made + step, 0, count)
        else:
            super().press(key)

    def _comparison(self) -> list[Span]:
        played, better = self._lines.played, self._lines.better
        if not (played and better):
            return []
        return [
            (f"{MARKS['played'][0]} You played: {played[0].words}.", "bad"),
            (f"{MARKS['better'][0]} Better: {better[0].words}.", "good"),
        ]
