"""The league's last tab: the invitation, the members, and the way out."""

from collections.abc import Callable
from functools import partial

from undercroft.league.client import Roster
from undercroft.league.wire import Member
from undercroft.league.words import REMOVING, RENEWING, about
from undercroft.storage.errors import StorageError
from undercroft.terminal.pages.league_joining import ask_league, offer_to_leave
from undercroft.terminal.pages.league_table import ASKING, league_of
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice, Choices
from undercroft.terminal.ui.dialogs import confirm
from undercroft.terminal.ui.page import App

_COPIED = "Copied. If nothing pastes, run `undercroft league group`."


class GroupTab:
    def __init__(self, app: App, after_leaving: Callable[[], object]) -> None:
        self._app, self._league, self._after_leaving = app, league_of(app), after_leaving
        self._shown: Roster | str = ASKING
        self._copied = False

    def refresh(self) -> None:
        def fetch() -> Roster | str:
            try:
                return self._league.roster()
            except (ValueError, StorageError) as trouble:
                return str(trouble)

        self._app.meanwhile(fetch, self._show)

    def list_choices(self) -> list[Choice]:
        app, roster = self._app, self._shown
        leave = Choice("Leave the group", partial(offer_to_leave, app, self._after_leaving))
        if isinstance(roster, str):
            return [leave]
        choices = [Choice("Copy the invitation", partial(self._copy, roster.invite))]
        if roster.you_founded:
            renew = partial(ask_league, app, self._league.renew, self._show)
            choices.append(Choice("Renew it", partial(confirm, app, RENEWING, renew, "Yes, renew")))
            choices += [
                Choice(f"Remove {member.name}", partial(self._remove, member))
                for member in roster.members
                if not member.you
            ]
        return [*choices, leave]

    def paint(self, canvas: Canvas, choices: Choices) -> None:
        if isinstance(roster := self._shown, str):
            y = canvas.paragraph(0, roster, "soft")
        else:
            names = [f"{m.name} ({about(m)})" if about(m) else m.name for m in roster.members]
            y = min(4, canvas.part(0, 0, height=4).paragraph(0, f"Members: {', '.join(names)}"))
            canvas.put(0, y + 1, "To invite a friend, send them this link:", "soft")
            y = canvas.paragraph(y + 2, roster.invite, "strong")
            canvas.put(0, y, _COPIED * self._copied, "tip")
        choices.paint(canvas.part(0, y + 1))

    def _show(self, shown: Roster | str) -> None:
        self._shown, self._copied = shown, False

    def _copy(self, invite: str) -> None:
        self._app.copy_to_clipboard(invite)
        self._copied = True

    def _remove(self, member: Member) -> None:
        remove = partial(ask_league, self._app, partial(self._league.remove, member.id), self._show)
        confirm(self._app, f"Remove {member.name}? {REMOVING}", remove, "Yes, remove")
