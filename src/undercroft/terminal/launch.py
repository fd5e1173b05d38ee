"""The three ways into the full-screen program."""

from collections.abc import Callable

from undercroft.engine.entry import Entry
from undercroft.runs.lobby import Lobby
from undercroft.runs.wish import Wish
from undercroft.storage.playback import Recording
from undercroft.storage.store import Store
from undercroft.terminal.app import Undercroft
from undercroft.terminal.starting import play_or_ask, warn_of_mistakes


def open_menu(lobby: Lobby) -> None:
    from undercroft.terminal.pages.menu import Menu

    def begin(app: Undercroft) -> None:
        app.open(Menu(app))
        warn_of_mistakes(app)

    _run(lobby, begin)


def open_game(lobby: Lobby, entry: Entry, wish: Wish, *, new: bool) -> None:
    saved = lobby.resume_or_notice(entry)  # a newer save stops us before the screen is taken
    _run(lobby, lambda app: play_or_ask(app, entry, wish, None if new else saved))


def open_viewer(store: Store, recording: Recording) -> None:
    from undercroft.terminal.pages.viewer import watch

    _run(Lobby(store, stored=False), lambda app: watch(app, lambda: recording))


def _run(lobby: Lobby, begin: Callable[[Undercroft], object]) -> None:
    app = Undercroft(lobby, begin)
    with app.batch_update():  # or Textual would draw its empty screen over ours
        app.run()
    if app.crash:
        raise app.crash
