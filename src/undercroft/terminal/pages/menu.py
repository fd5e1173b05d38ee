"""The menu: today's runs, and then one tab a game, from the catalogue."""

from undercroft import games
from undercroft.storage.codes import looks_like_code
from undercroft.terminal.games import view_of
from undercroft.terminal.pages.code_prompt import invitation_in, open_code
from undercroft.terminal.pages.game_tab import GameTab
from undercroft.terminal.pages.settings import SettingsPage
from undercroft.terminal.pages.today_tab import TodayTab
from undercroft.terminal.pages.you import open_you
from undercroft.terminal.play.help import help_page
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App
from undercroft.terminal.ui.tabs import TabbedPage

LOGO = """\
█  █ █▄ █ █▀▀▄ █▀▀▀ █▀▀▄ ▄▀▀▀ █▀▀▄ ▄▀▀▄ █▀▀▀ ▀▀█▀▀
█  █ █▀▄█ █  █ █▀▀  █▄▄▀ █    █▄▄▀ █  █ █▀▀    █
▀▄▄▀ █ ▀█ █▄▄▀ █▄▄▄ █  █ ▀▄▄▄ █  █ ▀▄▄▀ █      █"""


class Menu(TabbedPage):
    takes_text = True  # a friend's code can be pasted straight in

    def __init__(self, app: App) -> None:
        game_tabs = [GameTab(app, entry, self.on_return) for entry in games.entries()]
        self._contents: list[TodayTab | GameTab] = [TodayTab(app, game_tabs), *game_tabs]
        super().__init__(app, [f" {tab.title} " for tab in self._contents])

    def paint(self, canvas: Canvas) -> None:
        page = canvas.middle(78, 23)
        if page.theme.ascii:
            page.centre(1, " ".join("UNDERCROFT"), "accent")
        else:
            for y, row in enumerate(LOGO.splitlines()):
                page.centre(y, row.ljust(LOGO.index("\n")), "accent")
        self.paint_tabs(page.part(0, 4, height=1).middle(sum(len(t) + 3 for t in self.tabs) - 1, 1))
        self._contents[self.tab].paint(page.part(0, 5).box(), self.choices)

    def key_hints(self) -> list[tuple[str, str]]:
        help_hint = self.keymap.keys["help"], "help"
        chosen = [("←→", "game"), ("↑↓", "select"), ("Enter", "choose")]
        return [*chosen, help_hint, self.back_hint("quit")]

    def press(self, key: Key) -> None:
        if key.name == "paste":
            if looks_like_code(key.text) or invitation_in(key.text):
                open_code(self.app, key.text)
        elif key.action == "help":
            self._help()
        elif key.action != "back":  # one Esc too many should not end the program
            super().press(key)

    def on_return(self) -> None:
        """The same choice stays selected, unless a saved run has come or gone above them all."""
        first, chosen = self.choices.all[0].label, self.choices.all[self.choices.index].label
        self.choices.replace(self.list_choices())
        labels = [choice.label for choice in self.choices.all]
        if first != labels[0] or chosen not in labels:
            self.choices.index = 0
        elif labels[self.choices.index] != chosen:
            self.choices.index = labels.index(chosen)

    def list_choices(self) -> list[Choice]:
        you = Choice("You", lambda: open_you(self.app), "wins, charts and feats")
        return [
            *self._contents[self.tab].list_choices(),
            *([Choice("Help", self._help)] if self.tab else [you]),
            Choice("Settings", lambda: self.app.open(SettingsPage(self.app))),
            Choice("Quit", self.close),
        ]

    def _help(self) -> None:
        entry = self._contents[self.tab].game_at(self.choices.index)
        self.app.open(help_page(self.app, entry, view_of(entry)))
