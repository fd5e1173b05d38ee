"""Each game's own look and controls, in a package of its name. A game without one plays plainly."""

from importlib import import_module
from importlib.util import find_spec

from undercroft.engine.entry import Entry
from undercroft.runs.run import Run
from undercroft.terminal.page import Shell
from undercroft.terminal.pages.play import Navigation, Play
from undercroft.terminal.view import View


def view_of(entry: Entry) -> View:
    return _parts(entry)[0](entry)


def play_page(shell: Shell, run: Run, navigation: Navigation) -> Play:
    return _parts(run.entry)[1](shell, run, view_of(run.entry), navigation)


def _parts(entry: Entry) -> tuple[type[View], type[Play]]:
    package = f"{__name__}.{entry.name}"
    if find_spec(package) is None:
        return View, Play
    module = import_module(package)
    return module.VIEW, module.PLAY
