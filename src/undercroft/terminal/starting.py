"""Getting into a run: continuing, starting, and asking before a saved one is given up."""

from functools import partial

from undercroft.engine.entry import Entry
from undercroft.runs.run import Run
from undercroft.runs.start_options import StartOptions
from undercroft.terminal.choices import Choice
from undercroft.terminal.games import play_page
from undercroft.terminal.page import Page, Shell
from undercroft.terminal.pages.dialogs import Notice, Question
from undercroft.terminal.pages.end import End
from undercroft.terminal.pages.play import Navigation

_SETTING_UP = "Setting up"


def enter(shell: Shell, run: Run, instead_of: Page | None = None) -> None:
    if instead_of:
        instead_of.close()
    shell.open(play_page(shell, run, Navigation(partial(start, shell, run.entry), End)))


def start(
    shell: Shell, entry: Entry, options: StartOptions, instead_of: Page | None = None
) -> None:
    slow = partial(shell.manager.start, entry, options)
    shell.work(_SETTING_UP, slow, lambda run: enter(shell, run, instead_of))


def ask_to_abandon(shell: Shell, options: StartOptions, saved: Run, preface: str = "") -> None:
    choices = [
        Choice("Continue the saved run", partial(enter, shell, saved)),
        Choice("Abandon it and start the new one", partial(start, shell, saved.entry, options)),
    ]
    shell.open(Question(shell, saved.entry.title, f"{preface}{saved.abandon_warning}", choices))


def play_or_ask(shell: Shell, entry: Entry, options: StartOptions, saved: Run | None) -> None:
    """What `undercroft play` does."""

    def begin(run: Run) -> None:
        enter(shell, run)
        warn_of_mistakes(shell)

    difference = options.spelled_out(entry).contradiction(entry, saved.setup) if saved else None
    if saved and not difference:
        begin(saved)
    elif saved and difference and saved.abandon_warning:
        ask_to_abandon(shell, options, saved, f"The saved run {difference}. ")
        warn_of_mistakes(shell)
    else:
        shell.work(_SETTING_UP, partial(shell.manager.start, entry, options), begin)


def warn_of_mistakes(shell: Shell) -> None:
    if shell.settings.mistakes:
        shell.open(Notice(shell, shell.settings.mistakes))
