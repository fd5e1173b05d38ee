"""Getting into a run: continuing, starting, and asking before a saved one is given up."""

from functools import partial

from undercroft.engine.entry import Entry
from undercroft.runs.run import Run
from undercroft.runs.start_options import StartOptions
from undercroft.terminal.games import play_page
from undercroft.terminal.pages.end import EndPage
from undercroft.terminal.play.page import Navigation
from undercroft.terminal.ui.choices import Choice
from undercroft.terminal.ui.dialogs import Notice, Question
from undercroft.terminal.ui.page import App, Page

_SETTING_UP = "Setting up"


def open_run(app: App, run: Run, instead_of: Page | None = None) -> None:
    if instead_of:
        instead_of.close()
    app.open(play_page(app, run, Navigation(partial(start, app, run.entry), EndPage)))


def start(app: App, entry: Entry, options: StartOptions, instead_of: Page | None = None) -> None:
    slow = partial(app.manager.start, entry, options)
    app.in_background(_SETTING_UP, slow, lambda run: open_run(app, run, instead_of))


def ask_to_abandon(app: App, options: StartOptions, saved: Run, preface: str = "") -> None:
    choices = [
        Choice("Continue the saved run", partial(open_run, app, saved)),
        Choice("Abandon it and start the new one", partial(start, app, saved.entry, options)),
    ]
    app.open(Question(app, saved.entry.title, f"{preface}{saved.abandon_warning}", choices))


def play_or_ask(app: App, entry: Entry, options: StartOptions, saved: Run | None) -> None:
    """What `undercroft play` does."""

    def begin(run: Run) -> None:
        open_run(app, run)
        warn_of_mistakes(app)

    difference = options.spelled_out(entry).contradiction(entry, saved.setup) if saved else None
    if saved and not difference:
        begin(saved)
    elif saved and difference and saved.abandon_warning:
        ask_to_abandon(app, options, saved, f"The saved run {difference}. ")
        warn_of_mistakes(app)
    else:
        app.in_background(_SETTING_UP, partial(app.manager.start, entry, options), begin)


def warn_of_mistakes(app: App) -> None:
    if app.settings.mistakes:
        app.open(Notice(app, app.settings.mistakes))
