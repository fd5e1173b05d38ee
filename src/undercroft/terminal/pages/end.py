"""The end screen: what is known of a finished run, and what to do next."""

import time
from contextlib import suppress
from functools import partial

from undercroft.runs.leaderboard import place
from undercroft.runs.sharing import share_of
from undercroft.runs.start_options import options_from
from undercroft.runs.timeline import timeline_of
from undercroft.storage.errors import StorageError
from undercroft.terminal.pages.leaderboard import open_leaderboard
from undercroft.terminal.pages.practice import StartPractice
from undercroft.terminal.pages.review import open_review
from undercroft.terminal.pages.viewer import watch
from undercroft.terminal.play.page import PlayPage
from undercroft.terminal.play.result import RunResult
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice, Choices
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import Page

# Longer than a keyboard waits before it repeats, so that a key held at the end chooses nothing.
KEYS_IGNORED_FOR = 0.7
_VERDICT_INKS = {"won": "cheer", "lost": "alarm"}


class EndPage(Page):
    def __init__(self, play: PlayPage, practise: StartPractice) -> None:
        app, run = play.app, play.run
        super().__init__(app, run.entry)
        assert run.score
        self.min_size = max(64, play.min_size[0]), max(22, play.min_size[1])
        self._play, self._result = play, _result_of(play)
        self._choices = Choices(
            [
                Choice("New game", play.restart),
                Choice("Retry", partial(play.restart, options_from(run.setup))),
                Choice("Review", partial(open_review, app, run.recording, practise)),
                Choice("Watch", partial(watch, app, run.recording, practise)),
                Choice("Copy", self._copy),
                Choice(
                    "Leaderboard", partial(open_leaderboard, app, run.entry, practise, run.score.id)
                ),
                Choice("Leave", play.leave),
            ]
        )
        self._opened = time.monotonic()

    def paint(self, canvas: Canvas) -> None:
        self._choices.paint_across(self._play.view.paint_result(canvas, self._result))

    def key_hints(self) -> list[tuple[str, str]]:
        key_hints = [("←→", "select"), ("Enter", "choose"), ("Tab", "last turn")]
        if new := self.keymap.keys.get("new"):
            key_hints.append((new, "new game"))
        return [*key_hints, self.back_hint("leave")]

    def press(self, key: Key) -> None:
        if key.action == "leave":
            self._play.leave()
        elif time.monotonic() - self._opened < KEYS_IGNORED_FOR:
            self.app.keyboard.ignore_held_key()
        elif key.name == "tab":
            self.close()
        elif key.action == "new":
            self._play.restart()
        else:
            self._choices.press(key, across=True)

    def _copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(self._result.share))
        self._result.share_title = "Sent to the clipboard"


def _result_of(play: PlayPage) -> RunResult:
    run, score = play.run, play.run.score
    assert score
    timeline, ranking = None, f"Unranked: {run.unranked}" if run.unranked else ""
    share = []
    with suppress(StorageError):  # the result stands without them
        share = share_of(run.recording(), play.app.settings.site).text.splitlines()
        if run.entry.charted:
            timeline = timeline_of(run.recording())
        ranking = ranking or place(play.app.manager.leaderboard(run.entry), score) or ""
    verdict = play.view.verdicts.get(score.outcome, "ABANDONED")
    return RunResult(
        verdict=(f"  {verdict}  ", _VERDICT_INKS.get(score.outcome, "chosen")),
        score=score,
        ranking="This result is not saved" if run.warning else ranking,
        frame=run.frame,
        messages=run.recent,
        timeline=timeline,
        review=run.review(),
        share=share,
    )
