"""Where a friend's code or link is pasted, however long it is and however a chat has broken it."""

from contextlib import suppress
from functools import partial

from undercroft import games
from undercroft.engine.text import printable
from undercroft.league.wire import Invitation, read_invitation
from undercroft.runs.challenges import open_challenge
from undercroft.storage.codes import MAX_PASTED, looks_like_code, read_code
from undercroft.terminal.pages.friend import open_friend
from undercroft.terminal.pages.league_joining import offer_to_join
from undercroft.terminal.ui.canvas import Canvas, Span
from undercroft.terminal.ui.dialogs import dialog, paint_field
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

_TEXT = "Paste the code, the link, or the whole message that holds it."


def invitation_in(text: str) -> Invitation | None:
    with suppress(ValueError):
        return read_invitation(text)
    return None


def open_code(app: App, pasted: str) -> None:
    if invitation := invitation_in(pasted):
        offer_to_join(app, invitation, partial(app.open_league, games.entries()[0]))
    else:
        open_friend(app, partial(open_challenge, pasted))


class CodePrompt(Page):
    """A line break inside a paste is no Enter, and what is refused stays, to be added to."""

    floating = takes_text = takes_long_text = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._text, self._whole = "", False
        self._status: Span = "", ""

    def paint(self, canvas: Canvas) -> None:
        room = dialog(canvas, "A friend's code", [_TEXT], 4)
        paint_field(room, printable(self._text[-room.width :]))
        room.paragraph(2, *self._status)

    def key_hints(self) -> list[tuple[str, str]]:
        return [("Enter", "open"), ("Ctrl-U", "clear"), ("Esc", "cancel")]

    def press(self, key: Key) -> None:
        if key.name == "escape":
            self.close()
        elif key.name == "enter" and self._whole:
            self.close()
            open_code(self.app, self._text)
        elif key.name == "enter":
            self._status = self._status[0], "bad"
        elif key.name in ("backspace", "ctrl+u"):
            self._take(self._text[:-1] if key.name == "backspace" else "")
        elif key.text:  # a second code must not run on from a first that was cut
            self._take(self._text + " " * looks_like_code(key.text) + key.text)

    def _take(self, text: str) -> None:
        self._text = text[: MAX_PASTED + 1]
        if invitation_in(self._text):
            self._whole, self._status = True, ("An invitation to a group. Enter opens it.", "good")
            return
        try:
            name = read_code(self._text)[1].name
        except ValueError as fault:
            self._whole, self._status = False, (str(fault) if text.strip() else "", "gold")
        else:
            self._whole, self._status = True, (f"A run by {name}. Enter opens it.", "good")
