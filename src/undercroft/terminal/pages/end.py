"""The end screen: what is known of a finished run, and what to do next."""

import time
from functools import partial

from undercroft.league.waiting import day_of_try
from undercroft.runs.start_options import options_from
from undercroft.terminal.pages.end_report import EndReport
from undercroft.terminal.pages.leaderboard import open_leaderboard
from undercroft.terminal.pages.league_table import Standings, paint_standing
from undercroft.terminal.pages.naming import NamePrompt
from undercroft.terminal.pages.practice import StartPractice, is_letter_for, letter_for
from undercroft.terminal.pages.review import open_review
from undercroft.terminal.pages.viewer import watch
from undercroft.terminal.play.comparison import paint_comparison
from undercroft.terminal.play.page import PlayPage
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice, Choices
from undercroft.terminal.ui.dialogs import Question
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import Page

# Longer than a keyboard waits before it repeats, so that a key held at the end chooses nothing.
KEYS_IGNORED_FOR = 0.7
# The name is asked for by a key that no game uses, so that no key meant for the game answers.
_NAME_KEY = "yourname"


class EndPage(Page):
    """After a friend's challenge it opens on the two runs side by side."""

    def __init__(self, play: PlayPage, practise: StartPractice) -> None:
        super().__init__(play.app, play.run.entry)
        self.min_size = max(64, play.min_size[0]), max(22, play.min_size[1])
        self._play, self._practise, self._report = play, practise, EndReport(play)
        self._comparing = self._report.comparison is not None
        self._standings = Standings(play.app)
        self._day = self._standings.group and day_of_try(self._report.result.score)
        self._choices = Choices(self._list_choices())
        self._copied_short = False
        self._ask_for_name()
        self._opened = time.monotonic()

    def paint(self, canvas: Canvas) -> None:
        report, card = self._report, self._report.result.card
        standing = self._standings.of(self._play.run.entry, self._day) if self._day else None
        report.result.aside = None
        if standing and not (card and card.copied):
            report.result.aside = partial(paint_standing, standing=standing)
        if self._comparing and report.comparison:
            room = paint_comparison(canvas, report.comparison, report.routes, report.result.card)
        else:
            room = self._play.view.paint_result(canvas, report.result)
        self._choices.paint_across(room)

    def key_hints(self) -> list[tuple[str, str]]:
        key_hints = [("←→", "select"), ("Enter", "choose"), ("Tab", "last turn")]
        if self._report.wants_name:
            key_hints.append((letter_for(self, _NAME_KEY), "your name"))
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
        elif self._report.wants_name and is_letter_for(self, _NAME_KEY, key):
            self.app.open(NamePrompt(self.app, self._report.result.score.name, self._sign))
        else:
            self._choices.press(key, across=True)

    def _list_choices(self) -> list[Choice]:
        app, play, run, report = self.app, self._play, self._play.run, self._report
        score, ladder = report.result.score, report.ladder
        onward = Choice("New game", play.restart)
        if ladder:
            onward = Choice(ladder.next_label, partial(play.restart, ladder.next))
        retry = Choice("Retry", partial(play.restart, options_from(run.setup, run.rival)))
        review = Choice("Review", partial(open_review, app, run.recording, self._practise))
        if score.outcome == "lost":
            first, third = (retry, onward) if ladder and ladder.stars == 0 else (onward, retry)
            choices = [first, review._replace(prominent=True), third]
        else:
            choices = [onward, retry, review]
        if self._comparing and (theirs := report.theirs):
            choices.append(Choice("Watch theirs", partial(watch, app, lambda: theirs)))
        else:
            choices.append(Choice("Watch", partial(watch, app, run.recording, self._practise)))
        if report.result.card:
            choices.append(Choice("Copy", self._ask_which_to_copy))
        if report.comparison:
            choices.append(Choice("Your run" if self._comparing else "Compare", self._turn_over))
        if self._day:
            choices.append(Choice("League", partial(app.open_league, run.entry, self._day)))
        elif not report.comparison:
            leaderboard = partial(open_leaderboard, app, run.entry, self._practise, score.id)
            choices.append(Choice("Leaderboard", leaderboard))
        return [*choices, Choice("Leave", play.leave)]

    def _turn_over(self) -> None:
        self._comparing = not self._comparing
        self._choices.replace(self._list_choices())

    def _ask_which_to_copy(self) -> None:
        if not ((card := self._report.result.card) and card.short):
            self._copy()
            return
        choices = [
            Choice("Whole, with your moves", self._copy, "verified"),
            Choice("Short, with your result alone", partial(self._copy, short=True), "unverified"),
        ]
        text = "This run is too long for chats that take 2,000 characters, such as Discord."
        self.app.open(Question(self.app, "Copy", text, choices))

    def _copy(self, *, short: bool = False) -> None:
        if card := self._report.result.card:
            self.app.copy_to_clipboard((short and card.short) or card.text)
            card.copied, self._copied_short = True, short

    def _ask_for_name(self) -> None:
        if self._report.wants_name and (card := self._report.result.card):
            card.question = f"What is your name? Press {letter_for(self, _NAME_KEY)} to sign this."

    def _sign(self, name: str) -> None:
        copied = (card := self._report.result.card) and card.copied

        def signed(_: None) -> None:
            self.app.reload_settings()
            self._standings.refresh()
            if copied:  # the clipboard holds the old name
                self._copy(short=self._copied_short)

        self.app.in_background("Signing", partial(self._report.sign, name), signed)
