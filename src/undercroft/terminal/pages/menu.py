"""The menu: one tab a game, from the catalogue."""

from functools import partial

from undercroft import games
from undercroft.engine.entry import Entry
from undercroft.engine.seeds import clean_seed
from undercroft.runs.run import Run
from undercroft.runs.start_options import StartOptions, daily_seed, today
from undercroft.storage.errors import StorageError
from undercroft.terminal.games import view_of
from undercroft.terminal.pages.leaderboard import open_leaderboard
from undercroft.terminal.pages.settings import SettingsPage
from undercroft.terminal.pages.starting import ask_to_abandon, open_run, start
from undercroft.terminal.play.help import help_page
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice, Choices, paint_tabs
from undercroft.terminal.ui.dialogs import Notice, Prompt, confirm
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

LOGO = """\
█  █ █▄ █ █▀▀▄ █▀▀▀ █▀▀▄ ▄▀▀▀ █▀▀▄ ▄▀▀▄ █▀▀▀ ▀▀█▀▀
█  █ █▀▄█ █  █ █▀▀  █▄▄▀ █    █▄▄▀ █  █ █▀▀    █
▀▄▄▀ █ ▀█ █▄▄▀ █▄▄▄ █  █ ▀▄▄▄ █  █ ▀▄▄▀ █      █"""


class Menu(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = games.entries()
        self._difficulties = {entry.name: entry.default_difficulty for entry in self._games}
        self._choices = Choices()
        self._select_tab(0)

    @property
    def _game(self) -> Entry:
        return self._games[self._tab]

    def paint(self, canvas: Canvas) -> None:
        page = canvas.middle(76, 21)
        if page.theme.ascii:
            page.centre(1, " ".join("UNDERCROFT"), "accent")
        else:
            for y, row in enumerate(LOGO.splitlines()):
                page.centre(y, row.ljust(LOGO.index("\n")), "accent")
        titles = [f" {entry.title} " for entry in self._games]
        tabs = page.part(0, 4, height=1).middle(sum(len(title) + 3 for title in titles) - 1, 1)
        paint_tabs(tabs, titles, self._tab, self._select_tab)
        inside = page.part(0, 5).box()
        inside.centre(0, self._game.blurb)
        self._choices.paint(inside.part(0, 3 if inside.height > 12 else 2, 37))
        if inside.width > 70:
            view_of(self._game).paint_menu_picture(inside.part(39, 2))

    def key_hints(self) -> list[tuple[str, str]]:
        help_hint = self.keymap.keys["help"], "help"
        chosen = [("←→", "game"), ("↑↓", "select"), ("Enter", "choose")]
        return [*chosen, help_hint, self.back_hint("quit")]

    def press(self, key: Key) -> None:
        if key.action in ("left", "right") or key.name == "tab":
            self._select_tab((self._tab + (-1 if key.action == "left" else 1)) % len(self._games))
        elif key.action == "help":
            self._help()
        elif key.action == "leave":
            self.close()
        else:
            self._choices.press(key)

    def on_return(self) -> None:
        had_save = self._choices.all[0].label == "Continue"
        self._list_choices()
        if had_save != (self._choices.all[0].label == "Continue"):
            self._choices.index = 0

    def _select_tab(self, tab: int) -> None:
        self._tab, self._choices.index = tab, 0
        self._list_choices()

    def _saved(self) -> Run | None:
        """Read afresh each time, since another window may be playing."""
        return self.app.manager.resume_or_notice(self._game)

    def _list_choices(self) -> None:
        entry, app = self._game, self.app
        choices, saved = [], None
        try:
            if saved := self._saved():
                stage = saved.frame.status[entry.stage]
                where = f"{entry.stage} {stage}" if isinstance(stage, int) else stage
                choices.append(
                    Choice("Continue", self._continue, f"{where}, turn {saved.frame.turn}")
                )
        except StorageError as error:
            notice = partial(Notice, app, [str(error)])
            choices.append(Choice("Continue", lambda: app.open(notice()), "cannot be opened"))
        choices += [
            Choice("New game", self._start),
            self._daily_choice(saved),
            Choice("Play a seed", self._ask_seed),
        ]
        if difficulty := self._difficulties[entry.name]:
            choices.append(Choice("Difficulty", self._next_difficulty, f"{difficulty} ▸"))
        choices += [
            Choice("Leaderboard", partial(open_leaderboard, app, entry)),
            Choice("Help", self._help),
            Choice("Settings", lambda: app.open(SettingsPage(app))),
            Choice("Quit", self.close),
        ]
        self._choices.replace(choices)

    def _continue(self) -> None:
        self.app.in_background(
            "Opening", self._saved, lambda run: open_run(self.app, run) if run else self.on_return()
        )

    def _daily_choice(self, saved: Run | None) -> Choice:
        if result := self.app.manager.daily_result(self._game):
            note = f"{result.outcome}, {self._game.score_label.lower()} {result.score}"
            return Choice("Daily run", self._daily, note, ticked=True)
        under_way = saved and saved.is_daily and saved.begun
        return Choice("Daily run", self._daily, "in progress" if under_way else today())

    def _daily(self) -> None:
        def go(saved: Run | None) -> None:
            begin = partial(self._replace, saved, StartOptions(daily_seed()))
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

        self.app.in_background("Opening", self._saved, go)

    def _start(self, seed: str | None = None) -> None:
        options = StartOptions(seed, self._difficulties[self._game.name])

        def go(saved: Run | None) -> None:
            if saved and seed and not options.contradiction(self._game, saved.setup):
                open_run(self.app, saved)
            else:
                self._replace(saved, options)

        self.app.in_background("Opening", self._saved, go)

    def _replace(self, saved: Run | None, options: StartOptions) -> None:
        if saved and saved.abandon_warning:
            ask_to_abandon(self.app, options, saved)
        else:
            start(self.app, self._game, options)

    def _ask_seed(self) -> None:
        text = "Any text will do. The same seed gives the same game, and the run is not ranked."
        self.app.open(Prompt(self.app, "Seed", text, lambda seed: self._start(clean_seed(seed))))

    def _next_difficulty(self) -> None:
        choices, name = self._game.difficulties, self._game.name
        self._difficulties[name] = choices[
            (choices.index(self._difficulties[name]) + 1) % len(choices)
        ]
        self._list_choices()

    def _help(self) -> None:
        self.app.open(help_page(self.app, self._game, view_of(self._game)))
