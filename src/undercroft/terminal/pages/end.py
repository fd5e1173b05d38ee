"""The end screen: the result, the post-mortem, lines to share, and what to do next."""

import time
from collections import Counter
from contextlib import suppress
from functools import partial

from undercroft.runs.hindsight import look_back
from undercroft.runs.standings import place, share_lines
from undercroft.runs.wish import again
from undercroft.storage.errors import StorageError
from undercroft.terminal.canvas import Canvas, clipped, wrapped
from undercroft.terminal.choices import Choice, Choices
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Page
from undercroft.terminal.pages.leaderboard import open_leaderboard
from undercroft.terminal.pages.play import Play
from undercroft.terminal.pages.viewer import watch

# Longer than a keyboard waits before it repeats, so that a key held at death chooses nothing.
GRACE = 0.7
_VERDICTS = {"won": ("VICTORY", "prey"), "lost": ("YOU DIED", "alarm")}
ABANDONED = "ABANDONED", "chosen"
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class End(Page):
    least = (64, 22)

    def __init__(self, play: Play) -> None:
        super().__init__(play.shell, play.run.entry)
        assert play.run.score
        self.play, self.run, self.score = play, play.run, play.run.score
        self.share = share_lines(self.run.entry, self.run.setup, self.score)
        self.standing = f"Unranked: {self.run.unranked}" if self.run.unranked else ""
        self.charts: dict[str, list[int]] = {}
        with suppress(StorageError):  # the result stands without them
            if self.run.entry.charted:
                self.charts = look_back(self.run.recording()).charts
            scores = self.shell.lobby.leaderboard(self.run.entry)
            self.standing = self.standing or place(scores, self.score) or ""
        if self.run.warning:
            self.standing = "Not saved: the disk refused"
        self.choices = Choices(
            [
                Choice("New game", play.restart),
                Choice("Retry", partial(play.restart, again(self.run.setup))),
                Choice("Watch", partial(watch, self.shell, self.run.recording)),
                Choice("Copy", self._copy),
                Choice(
                    "Leaderboard",
                    partial(open_leaderboard, self.shell, self.run.entry, self.score.id),
                ),
                Choice("Leave", self.close),
            ]
        )
        self.share_title = "Send this to a friend"
        self._opened = time.monotonic()

    def paint(self, canvas: Canvas) -> None:
        page = canvas.middle(80, 23)
        page = page.part(1, 0, page.width - 2)
        verdict, ink = _VERDICTS.get(self.score.outcome, ABANDONED)
        x = page.put(0, 0, f"  {verdict}  ", ink)
        page.put(x + 2, 0, self.score.cause[:1].upper() + self.score.cause[1:], "strong")
        page.put(x + 2, 1, self.standing, "soft")
        self._paint_figures(page.part(0, 2, 22, 10))
        self._paint_charts(page.part(25, 2, height=10))
        self._paint_last_words(page.part(0, 12, height=page.height - 17))
        self.paint_share(page.part(0, page.height - 5, height=4))
        self.choices.paint_across(page.part(0, page.height - 1))

    def paint_share(self, canvas: Canvas) -> None:
        canvas.rule(0)
        canvas.put(2, 0, f" {self.share_title} ", "accent")
        y = 1
        for line in self.share[:3]:
            y = canvas.paragraph(y, line)

    def hints(self) -> list[tuple[str, str]]:
        return [
            ("←→", "select"),
            ("Enter", "choose"),
            ("Tab", "last turn"),
            self.back_hint("leave"),
        ]

    def press(self, key: Key) -> None:
        if key.action != "leave" and time.monotonic() - self._opened < GRACE:
            self.shell.keyboard.halt()
        elif key.name == "tab":
            super().close()
        elif key.action == "new":
            self.play.restart()
        elif not self.choices.press(key, across=True) and key.action == "leave":
            self.close()

    def close(self) -> None:
        self.play.close()

    def _copy(self) -> None:
        self.shell.copy_to_clipboard("\n".join(self.share))
        self.share_title = "Sent to the clipboard"

    def _paint_figures(self, canvas: Canvas) -> None:
        entry = self.run.entry
        figures = [(entry.figures.get(name, name), n) for name, n in self.score.figures.items()]
        rows = [(entry.score_label, self.score.score), *figures, ("Turns", self.score.turns)]
        for y, (label, value) in enumerate(rows):
            canvas.put(0, y, label, "soft" if y else "gold")
            canvas.right(y, f"{value:,}", "strong" if y else "gold")

    def _paint_charts(self, canvas: Canvas) -> None:
        height = canvas.height // max(1, len(self.charts))
        for n, (name, values) in enumerate(self.charts.items()):
            chart = canvas.part(0, n * height, height=height)
            label = "HP" if name == "hp" else name.title()
            chart.spans(
                0,
                0,
                [(label, "strong"), (f" over the run, peak near {max(values)}", "soft")],
            )
            _paint_chart(chart.part(0, 1), values, "gold" if n else "good")

    def _paint_last_words(self, canvas: Canvas) -> None:
        carried = Counter(slot.name for slot in reversed(self.run.frame.inventory))
        pack = ", ".join(name if n == 1 else f"{name} ×{n}" for name, n in carried.items())
        pack_lines = wrapped(f"Backpack: {pack or 'empty'}", canvas.width)
        if len(pack_lines) > 2:
            pack_lines[1:] = [clipped(" ".join(pack_lines[1:]), canvas.width)]
        canvas.rule(0)
        canvas.put(2, 0, " Last moments ", "accent")
        said = self.run.recent[len(pack_lines) + 1 - canvas.height :]
        for y, line in enumerate([*said, *pack_lines], 1):
            canvas.put(0, y, clipped(line, canvas.width), "soft" if y > len(said) else "")


def _paint_chart(canvas: Canvas, values: list[int], ink: str) -> None:
    last, most = max(1, canvas.width - 1), max(1, *values, 3 * min(values))
    columns = [values[x * (len(values) - 1) // last] for x in range(canvas.width)]
    eighths = [max(1, value * 8 * canvas.height // most) for value in columns]
    for y in range(canvas.height):
        floor = 8 * (canvas.height - 1 - y)
        canvas.put(0, y, "".join(_EIGHTHS[max(0, min(8, n - floor))] for n in eighths), ink)
