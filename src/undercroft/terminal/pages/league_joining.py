"""Founding, joining and leaving a group. Each says first what it means."""

from collections.abc import Callable
from functools import partial

from undercroft.league.addresses import group_name, server_address
from undercroft.league.client import Roster
from undercroft.league.wire import Invitation
from undercroft.league.words import IF_FORGOTTEN, LEAVING, LEFT, terms_of_joining
from undercroft.runs.naming import wants_name
from undercroft.settings.values import checked
from undercroft.storage.membership import host_of
from undercroft.terminal.pages.league_table import ASKING, league_of
from undercroft.terminal.ui.choices import Choice
from undercroft.terminal.ui.dialogs import Prompt, Question, confirm
from undercroft.terminal.ui.page import App, T


def ask_league(
    app: App,
    slow: Callable[[], T],
    then: Callable[[T], object],
    otherwise: Callable[[str], object] | None = None,
) -> None:
    """For what the player waits on. A refusal is shown, unless there is an `otherwise`."""

    def attempt() -> Callable[[], object]:
        try:
            return partial(then, slow())
        except ValueError as refusal:
            return partial(otherwise or app.show_notice, str(refusal))

    app.in_background(ASKING.rstrip("."), attempt, lambda go_on: go_on())


def offer_to_join(app: App, invitation: Invitation, then: Callable[[], object]) -> None:
    try:
        server = server_address(invitation.server)
    except ValueError as fault:
        app.show_notice(str(fault))
    else:
        join = partial(_enter, app, partial(league_of(app).join, invitation), then)
        text = f"Join a group at {host_of(server)}? {terms_of_joining(server)}"
        choices = [Choice("No", lambda: None), Choice("Yes, join it", join)]
        app.open(Question(app, "League", text, choices))


def offer_to_found(app: App, then: Callable[[], object]) -> None:
    def found(server: str, group: str) -> None:
        _enter(app, partial(league_of(app).found, server, group_name(group)), then)

    def name_it(typed: str) -> None:
        server = server_address(typed)
        text = f"{terms_of_joining(server)} What is the group called?"
        app.open(Prompt(app, "Found a group", text, partial(found, server)))

    text = "The address of a league's server. `undercroft league serve` runs one."
    app.open(Prompt(app, "Found a group", text, name_it))


def offer_to_leave(app: App, then: Callable[[], object]) -> None:
    league = league_of(app)

    def left(_: None) -> None:
        app.show_notice(LEFT)
        then()

    def not_reached(trouble: str) -> None:
        text = f"{trouble} Leave all the same? {IF_FORGOTTEN}"
        forget = partial(ask_league, app, league.forget, lambda _: then())
        confirm(app, text, forget, "Yes, leave all the same")

    confirm(app, LEAVING, partial(ask_league, app, league.leave, left, not_reached), "Yes, leave")


def _enter(app: App, enter: Callable[[str], Roster], then: Callable[[], object]) -> None:
    def entered(_: Roster) -> None:
        app.reload_settings()
        then()

    def go(name: str = "") -> None:
        name = name.strip() and str(checked("name", name))
        ask_league(app, partial(enter, name), entered)

    if wants_name(app.manager):
        text = f"The group knows you by it. Leave it empty to stay {app.settings.name}."
        app.open(Prompt(app, "Your name", text, go, accepts_empty=True))
    else:
        go()
