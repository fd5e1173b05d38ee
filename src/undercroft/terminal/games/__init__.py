"""Each game's own look and controls, in a package of its name. A game without one plays plainly."""

from importlib import import_module
from importlib.util import find_spec

from undercroft.engine.entry import Entry
from undercroft.runs.run import Run
from undercroft.terminal.play.page import Navigation, PlayPage
from undercroft.terminal.play.plain_page import PlainPage
from undercroft.terminal.play.view import View
from undercroft.terminal.ui.page import App


def view_of(entry: Entry) -> View:
    return _parts(entry)[0](entry)


def play_page(app: App, run: Run, navigation: Navigation) -> PlayPage:
    return _parts(run.entry)[1](app, run, view_of(run.entry), navigation)


def _parts(entry: Entry) -> tuple[type[View], type[PlayPage]]:
    package = f"{__name__}.{entry.name}"
    if find_spec(package) is None:
        return View, PlainPage
    module = import_module(package)
    return module.VIEW, module.PAGE
