"""One game's tab of the menu."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from undercroft.engine.entry import Entry
from undercroft.engine.seeds import clean_seed
from undercroft.engine.setup import Chosen, Option, Value, spelled
from undercroft.runs.daily import calendar
from undercroft.runs.ladder import Climb, options_for
from undercroft.runs.run import Run
from undercroft.runs.saved_runs import Listing, last_choice, listing
from undercroft.runs.start_options import StartOptions
from undercroft.storage.errors import StorageError
from undercroft.storage.scores import Score, read_scores
from undercroft.storage.store import ORDINARY
from undercroft.terminal.games import view_of
from undercroft.terminal.pages.daily import daily_choice
from undercroft.terminal.pages.ladder import open_ladder
from undercroft.terminal.pages.leaderboard import open_leaderboard
from undercroft.terminal.pages.new_game import NewGamePage, needs_choosing, newest_options
from undercroft.terminal.pages.settings import next_of
from undercroft.terminal.pages.starting import (
    open_run,
    play_or_ask,
    practise,
    start_or_ask,
    with_runs,
)
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice, Choices
from undercroft.terminal.ui.dialogs import Prompt
from undercroft.terminal.ui.page import App


class GameTab:
    """`changed` has the menu list its choices again."""

    def __init__(self, app: App, entry: Entry, changed: Callable[[], object]) -> None:
        self._app, self.changed = app, changed
        self.entry, self.title = entry, entry.title
        self._chosen: dict[str, Value] = {}
        # As they were when last listed: the saved runs, and a line on the ladder if there is one.
        self.runs: list[Run] = []
        self.ladder: str | None = None
        # For a newcomer to a game that has lessons.
        self.lessons: list[Choice] = []

    def refresh(self) -> list[tuple[Choice, Listing | None]]:
        """Read what is stored, and give a choice that continues each run in progress."""
        entry = self.entry
        if entry.ladder:
            climb = Climb(entry, self._scores())
            self.ladder, self.lessons = climb.summary, []
            if board := climb.lesson:
                play = partial(play_or_ask, self._app, entry, options_for(board))
                learn = partial(with_runs, self._app, entry, play)
                self.lessons = [Choice(f"Learn {entry.title}", learn, board.title.lower())]
        try:
            self.runs = self._app.manager.in_progress(entry)
        except StorageError:  # choosing it tells why
            self.runs = []
            return [(Choice("Continue", self._continuing(ORDINARY), "cannot be opened"), None)]
        listed = [listing(run) for run in self.runs if run.begun or run.slot == ORDINARY]
        return [
            (
                Choice(
                    "Continue" if each.slot == ORDINARY else each.title,
                    self._continuing(each.slot),
                    each.where,
                ),
                each,
            )
            for each in listed
        ]

    def list_choices(self) -> list[Choice]:
        app, entry, saved = self._app, self.entry, self.refresh()
        days = calendar(app.manager)
        choices = [
            *self.lessons,
            *(choice for choice, its in saved if not (its and its.day == days.today)),
            Choice("New game", partial(self._start, None)),
            daily_choice(app, entry, days, days.today, self.runs)._replace(label="Daily run"),
            Choice("Play a seed", self._ask_seed),
        ]
        for option in () if needs_choosing(entry) else newest_options(entry):
            value = spelled(self._chosen.get(option.name, option.default))
            choices.append(
                Choice(option.name.capitalize(), partial(self._change, option), f"{value} ▸")
            )
        if self.ladder:
            choices.append(Choice("Ladder", self.open_ladder))
        leaderboard = partial(open_leaderboard, app, entry, partial(practise, app))
        return [*choices, Choice("Leaderboard", leaderboard)]

    def game_at(self, _index: int) -> Entry:
        return self.entry

    def paint(self, canvas: Canvas, choices: Choices) -> None:
        canvas.centre(0, self.entry.blurb)
        if self.ladder:
            canvas.centre(1, f"Ladder: {self.ladder}", "gold")
        choices.paint(canvas.part(0, 3 if canvas.height > 12 else 2, 37))
        if canvas.width > 70:
            view_of(self.entry).paint_menu_picture(canvas.part(39, 2))

    def open_ladder(self) -> None:
        open_ladder(self._app, self.entry)

    def _continuing(self, slot: str) -> Callable[[], None]:
        def go_on(runs: list[Run]) -> None:
            if saved := next((run for run in runs if run.slot == slot), None):
                open_run(self._app, saved)
            else:
                self.changed()

        return partial(with_runs, self._app, self.entry, go_on)

    def _start(self, seed: str | None) -> None:
        app, entry = self._app, self.entry

        def start(chosen: Chosen) -> None:
            options = StartOptions(seed, {**chosen})
            try:
                options.setup(entry)
            except ValueError as refusal:
                app.show_notice(str(refusal))
            else:
                begin = partial(play_or_ask if seed else start_or_ask, app, entry, options)
                with_runs(app, entry, begin)

        if needs_choosing(entry):
            app.open(NewGamePage(app, entry, last_choice(entry, self.runs, self._scores()), start))
        else:
            start(self._chosen)

    def _scores(self) -> list[Score]:
        with suppress(StorageError):  # opening the leaderboard or the ladder tells why
            return read_scores(self._app.manager.store, self.entry.name)
        return []

    def _ask_seed(self) -> None:
        def accept(seed: str) -> None:
            self._start(clean_seed(seed))

        text = "Any text will do. The same seed gives the same game, and the run is not ranked."
        self._app.open(Prompt(self._app, "Seed", text, accept))

    def _change(self, option: Option) -> None:
        now = spelled(self._chosen.pop(option.name, option.default))
        if (value := next_of(now, tuple(option.choices))) != option.default:
            self._chosen[option.name] = value
        self.changed()
