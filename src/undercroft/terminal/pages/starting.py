"""Getting into a run: continuing, starting, and asking before a saved one is given up."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from undercroft.engine.entry import Entry
from undercroft.engine.setup import Chosen
from undercroft.runs.run import Run
from undercroft.runs.saved_runs import named_run, replaced_run
from undercroft.runs.start_options import StartOptions
from undercroft.terminal.games import play_page
from undercroft.terminal.pages.new_game import NewGamePage, needs_choosing
from undercroft.terminal.play.page import Navigation, PlayPage
from undercroft.terminal.ui.choices import Choice
from undercroft.terminal.ui.dialogs import Question, confirm
from undercroft.terminal.ui.page import App, Page


def open_run(app: App, run: Run, instead_of: Page | None = None) -> None:
    if instead_of:
        instead_of.close()

    def end_page(play: PlayPage) -> Page:
        from undercroft.terminal.pages.end import EndPage  # a game starts sooner without it

        return EndPage(play, partial(practise, app, instead_of=play))

    def restart(options: StartOptions, page: Page) -> None:
        """The page has asked about its own run, if the new one replaces that."""

        def begin(options: StartOptions, runs: list[Run]) -> None:
            others = [each for each in runs if each.slot != run.slot or run.score]
            start_or_ask(app, run.entry, options, others, instead_of=page)

        def begin_with(chosen: Chosen) -> None:
            with_runs(app, run.entry, partial(begin, replace(options, chosen=chosen)))

        if needs_choosing(run.entry) and not (options.chosen_seed or options.board):
            app.open(NewGamePage(app, run.entry, options.chosen, begin_with))
        else:
            begin_with(options.chosen)

    app.manager.latest = run.entry.name, run.setup
    app.open(play_page(app, run, Navigation(restart, end_page)))


def with_runs(app: App, entry: Entry, then: Callable[[list[Run]], object]) -> None:
    """The runs in progress are read afresh each time, since another window may be playing."""
    app.in_background("Opening", partial(app.manager.in_progress, entry), then)


def start(app: App, entry: Entry, options: StartOptions, instead_of: Page | None = None) -> None:
    slow = partial(app.manager.start, entry, options)
    app.in_background("Setting up", slow, lambda run: open_run(app, run, instead_of))


def start_or_ask(
    app: App,
    entry: Entry,
    options: StartOptions,
    runs: list[Run],
    *,
    say_why: bool = False,
    instead_of: Page | None = None,
) -> None:
    """Start a run, but ask first if that abandons another, or stakes more than it seems to."""
    begin = partial(start, app, entry, options, instead_of)
    if stake := app.manager.stake(entry, options):
        begin = partial(confirm, app, f"{stake} Play it?", begin, "Yes, play it")
    saved = replaced_run(app.manager, entry, options, runs)
    if saved and saved.abandon_warning:
        difference = say_why and options.spelled_out(entry).contradiction(entry, saved.setup)
        preface = f"The saved run {difference}. " if difference else ""
        choices = [
            Choice("Continue the saved run", partial(open_run, app, saved, instead_of)),
            Choice("Abandon it and start the new one", begin),
        ]
        app.open(Question(app, entry.title, preface + saved.abandon_warning, choices))
    else:
        begin()


def practise(app: App, entry: Entry, options: StartOptions, instead_of: Page | None = None) -> None:
    """Where "try again" leads, from the viewer or a review."""
    with_runs(app, entry, partial(start_or_ask, app, entry, options, instead_of=instead_of))


def play_or_ask(app: App, entry: Entry, options: StartOptions, runs: list[Run]) -> None:
    """What `undercroft play` does."""
    if saved := named_run(app.manager, entry, options.spelled_out(entry), runs):
        saved.take_on(options.rival)
        open_run(app, saved)
    else:
        start_or_ask(app, entry, options, runs, say_why=True)
