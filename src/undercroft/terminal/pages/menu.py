"""The menu: one tab a game, from the catalogue."""

from collections.abc import Callable
from functools import partial

from undercroft import games
from undercroft.engine.entry import Entry
from undercroft.engine.seeds import clean_seed
from undercroft.runs.run import Run
from undercroft.runs.start_options import StartOptions, today
from undercroft.storage.errors import StorageError
from undercroft.terminal.games import view_of
from undercroft.terminal.pages.leaderboard import open_leaderboard
from undercroft.terminal.pages.settings import SettingsPage, next_of
from undercroft.terminal.pages.starting import open_run, practise, start_or_ask
from undercroft.terminal.play.help import help_page
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice
from undercroft.terminal.ui.dialogs import Prompt, confirm
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App
from undercroft.terminal.ui.tabs import TabbedPage

LOGO = """\
█  █ █▄ █ █▀▀▄ █▀▀▀ █▀▀▄ ▄▀▀▀ █▀▀▄ ▄▀▀▄ █▀▀▀ ▀▀█▀▀
█  █ █▀▄█ █  █ █▀▀  █▄▄▀ █    █▄▄▀ █  █ █▀▀    █
▀▄▄▀ █ ▀█ █▄▄▀ █▄▄▄ █  █ ▀▄▄▄ █  █ ▀▄▄▀ █      █"""


class Menu(TabbedPage):
    def __init__(self, app: App) -> None:
        self._games = games.entries()
        self._difficulties = {entry.name: entry.default_difficulty for entry in self._games}
        super().__init__(app, [f" {entry.title} " for entry in self._games])

    @property
    def _game(self) -> Entry:
        return self._games[self.tab]

    def paint(self, canvas: Canvas) -> None:
        page = canvas.middle(76, 21)
        if page.theme.ascii:
            page.centre(1, " ".join("UNDERCROFT"), "accent")
        else:
            for y, row in enumerate(LOGO.splitlines()):
                page.centre(y, row.ljust(LOGO.index("\n")), "accent")
        self.paint_tabs(page.part(0, 4, height=1).middle(sum(len(t) + 3 for t in self.tabs) - 1, 1))
        inside = page.part(0, 5).box()
        inside.centre(0, self._game.blurb)
        self.choices.paint(inside.part(0, 3 if inside.height > 12 else 2, 37))
        if inside.width > 70:
            view_of(self._game).paint_menu_picture(inside.part(39, 2))

    def key_hints(self) -> list[tuple[str, str]]:
        help_hint = self.keymap.keys["help"], "help"
        chosen = [("←→", "game"), ("↑↓", "select"), ("Enter", "choose")]
        return [*chosen, help_hint, self.back_hint("quit")]

    def press(self, key: Key) -> None:
        if key.action == "help":
            self._help()
        elif key.action != "back":  # one Esc too many should not end the program
            super().press(key)

    def on_return(self) -> None:
        first = self.choices.all[0].label
        self.choices.replace(self.list_choices())
        if first != self.choices.all[0].label:  # a saved run has come or gone
            self.choices.index = 0

    def _saved(self) -> Run | None:
        """Read afresh each time, since another window may be playing."""
        return self.app.manager.resume_or_notice(self._game)

    def _with_saved(self, then: Callable[[Run | None], object]) -> Callable[[], None]:
        return partial(self.app.in_background, "Opening", self._saved, then)

    def list_choices(self) -> list[Choice]:
        entry, app = self._game, self.app
        choices, saved, resume = [], None, self._with_saved(self._continue)
        try:
            if saved := self._saved():
                stage = saved.frame.status[entry.stage]
                where = f"{entry.stage} {stage}" if isinstance(stage, int) else stage
                choices.append(Choice("Continue", resume, f"{where}, turn {saved.frame.turn}"))
        except StorageError:  # choosing it tells why
            choices.append(Choice("Continue", resume, "cannot be opened"))
        choices += [
            Choice("New game", self._with_saved(partial(self._start, None))),
            Choice("Daily run", self._with_saved(self._daily), *self._daily_note(saved)),
            Choice("Play a seed", self._ask_seed),
        ]
        if difficulty := self._difficulties[entry.name]:
            choices.append(Choice("Difficulty", self._next_difficulty, f"{difficulty} ▸"))
        return [
            *choices,
            Choice("Leaderboard", partial(open_leaderboard, app, entry, partial(practise, app))),
            Choice("Help", self._help),
            Choice("Settings", lambda: app.open(SettingsPage(app))),
            Choice("Quit", self.close),
        ]

    def _continue(self, saved: Run | None) -> None:
        if saved:
            open_run(self.app, saved)
        else:
            self.on_return()

    def _daily_note(self, saved: Run | None) -> tuple[str, bool]:
        if result := self.app.manager.daily_result(self._game):
            return f"{result.outcome}, {self._game.score_label.lower()} {result.score}", True
        return "in progress" if saved and saved.is_daily and saved.begun else today(), False

    def _daily(self, saved: Run | None) -> None:
        begin = partial(start_or_ask, self.app, self._game, StartOptions(day=today()), saved)
        if saved and saved.is_daily:
            open_run(self.app, saved)
        elif result := self.app.manager.daily_result(self._game):
            text = (
                f"You have played today's run. {self._game.score_label} {result.score}: "
                f"{result.cause or result.outcome}. A replay is unranked. Play it again?"
            )
            confirm(self.app, text, begin, "Yes, unranked")
        else:
            begin()

    def _start(self, seed: str | None, saved: Run | None) -> None:
        options = StartOptions(seed, self._difficulties[self._game.name])
        if saved and seed and not options.contradiction(self._game, saved.setup):
            open_run(self.app, saved)
        else:
            start_or_ask(self.app, self._game, options, saved)

    def _ask_seed(self) -> None:
        def accept(seed: str) -> None:
            self._with_saved(partial(self._start, clean_seed(seed)))()

        text = "Any text will do. The same seed gives the same game, and the run is not ranked."
        self.app.open(Prompt(self.app, "Seed", text, accept))

    def _next_difficulty(self) -> None:
        name = self._game.name
        self._difficulties[name] = next_of(self._difficulties[name], self._game.difficulties)
        self.choices.replace(self.list_choices())

    def _help(self) -> None:
        self.app.open(help_page(self.app, self._game, view_of(self._game)))
