"""The end screen: what is known of a finished run, and what to do next."""

import time
from contextlib import suppress
from functools import partial

from undercroft.runs.leaderboard import place, share_lines
from undercroft.runs.start_options import same_as
from undercroft.runs.timeline import timeline_of
from undercroft.storage.errors import StorageError
from undercroft.terminal.canvas import Canvas
from undercroft.terminal.choices import Choice, Choices
from undercroft.terminal.ending import Ending
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Page
from undercroft.terminal.pages.leaderboard import open_leaderboard
from undercroft.terminal.pages.play import Play
from undercroft.terminal.pages.viewer import watch

# Longer than a keyboard waits before it repeats, so that a key held at the end chooses nothing.
GRACE = 0.7
_VERDICT_INKS = {"won": "cheer", "lost": "alarm"}


class End(Page):
    def __init__(self, play: Play) -> None:
        shell, run = play.shell, play.run
        super().__init__(shell, run.entry)
        assert run.score
        self.least = max(64, play.least[0]), max(22, play.least[1])
        self._play, self._ending = play, _ending(play)
        self._choices = Choices(
            [
                Choice("New game", play.restart),
                Choice("Retry", partial(play.restart, same_as(run.setup))),
                Choice("Watch", partial(watch, shell, run.recording)),
                Choice("Copy", self._copy),
                Choice("Leaderboard", partial(open_leaderboard, shell, run.entry, run.score.id)),
                Choice("Leave", play.leave),
            ]
        )
        self._opened = time.monotonic()

    def paint(self, canvas: Canvas) -> None:
        self._choices.paint_across(self._play.view.paint_ending(canvas, self._ending))

    def hints(self) -> list[tuple[str, str]]:
        hints = [("←→", "select"), ("Enter", "choose"), ("Tab", "last turn")]
        if new := self.keymap.keys.get("new"):
            hints.append((new, "new game"))
        return [*hints, self.back_hint("leave")]

    def press(self, key: Key) -> None:
        if key.action == "leave":
            self._play.leave()
        elif time.monotonic() - self._opened < GRACE:
            self.shell.keyboard.halt()
        elif key.name == "tab":
            self.close()
        elif key.action == "new":
            self._play.restart()
        else:
            self._choices.press(key, across=True)

    def _copy(self) -> None:
        self.shell.copy_to_clipboard("\n".join(self._ending.share))
        self._ending.share_title = "Sent to the clipboard"


def _ending(play: Play) -> Ending:
    run, score = play.run, play.run.score
    assert score
    timeline, standing = None, f"Unranked: {run.unranked}" if run.unranked else ""
    with suppress(StorageError):  # the result stands without them
        if run.entry.charted:
            timeline = timeline_of(run.recording())
        standing = standing or place(play.shell.manager.leaderboard(run.entry), score) or ""
    verdict = play.view.verdicts.get(score.outcome, "ABANDONED")
    return Ending(
        verdict=(f"  {verdict}  ", _VERDICT_INKS.get(score.outcome, "chosen")),
        score=score,
        standing="This result is not saved" if run.warning else standing,
        frame=run.frame,
        messages=run.recent,
        timeline=timeline,
        review=run.review(),
        share=share_lines(run.entry, run.setup, score),
    )
