"""Try again from here: from a moment of a recording into a practice run."""

from collections.abc import Callable

from undercroft.engine.entry import Entry
from undercroft.runs.practice import practice_from
from undercroft.runs.start_options import StartOptions
from undercroft.runs.timeline import entry_of
from undercroft.settings.keys import latin
from undercroft.storage.playback import Recording
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

# Starts a run, after asking if another is under way. It is handed in, since play leads here.
StartPractice = Callable[[Entry, StartOptions], object]


def try_again(app: App, recording: Recording, step: int, start: StartPractice) -> None:
    def options() -> StartOptions | ValueError:
        try:
            return practice_from(recording, step)
        except ValueError as refusal:
            return refusal

    def begin(found: StartOptions | ValueError) -> None:
        if isinstance(found, ValueError):
            app.show_notice(str(found))
        else:
            start(entry_of(recording), found)

    app.in_background("Setting up", options, begin)


def letter_for(page: Page, word: str) -> str:
    """A page's own key for a word: the first of its letters that the player has not bound."""
    return next((c for c in word + "0123456789" if not page.keymap.action(c)), word[0])


def is_letter_for(page: Page, word: str, key: Key) -> bool:
    """Keys that were typed ahead or held do not count, since these lead off the page."""
    return latin(key.text) == letter_for(page, word) and not (key.held or key.typed_while_busy)
