"""Getting into a run: continuing, starting, and asking before a saved one is given up."""

from functools import partial

from undercroft.engine.entry import Entry
from undercroft.runs.run import Run
from undercroft.runs.wish import Wish
from undercroft.terminal.choices import Choice
from undercroft.terminal.games import play_page
from undercroft.terminal.page import Page, Shell
from undercroft.terminal.pages.dialogs import Notice, Question

_SETTING_UP = "Setting up"


def enter(shell: Shell, run: Run, instead_of: Page | None = None) -> None:
    if instead_of:
        instead_of.close()
    shell.open(play_page(shell, run))


def start(shell: Shell, entry: Entry, wish: Wish, instead_of: Page | None = None) -> None:
    slow = partial(shell.lobby.start, entry, wish)
    shell.work(_SETTING_UP, slow, lambda run: enter(shell, run, instead_of))


def start_or_ask(shell: Shell, entry: Entry, wish: Wish, saved: Run | None, fact: str) -> None:
    """`fact` completes the sentence "The saved run ..."."""
    if saved is None:
        start(shell, entry, wish)
        return
    choices = [
        Choice("Continue the saved run", partial(enter, shell, saved)),
        Choice("Abandon it and start the new one", partial(start, shell, entry, wish)),
    ]
    shell.open(Question(shell, entry.title, f"The saved run {fact}.", choices))


def play_or_ask(shell: Shell, entry: Entry, wish: Wish, saved: Run | None) -> None:
    """What `undercroft play` does."""

    def begin(run: Run) -> None:
        enter(shell, run)
        warn_of_mistakes(shell)

    if saved is None:
        shell.work(_SETTING_UP, partial(shell.lobby.start, entry, wish), begin)
    elif difference := wish.contradiction(entry, saved.setup):
        start_or_ask(shell, entry, wish, saved, difference)
        warn_of_mistakes(shell)
    else:
        begin(saved)


def warn_of_mistakes(shell: Shell) -> None:
    if shell.settings.mistakes:
        shell.open(Notice(shell, shell.settings.mistakes))
