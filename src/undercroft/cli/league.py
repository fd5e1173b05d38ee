"""The `league` commands. The client is loaded where it is used, so that a game starts sooner."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec import structs

from undercroft import games
from undercroft.cli.arguments import GAME, Json, entry_named
from undercroft.cli.exits import BAD_INPUT, FAILED, Stop, bad_input
from undercroft.cli.league_serve import serve
from undercroft.engine.text import quoted
from undercroft.lines.protocol import print_json
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import daily_seed, day_of, today
from undercroft.storage import files
from undercroft.storage.errors import StorageError, TooNew
from undercroft.storage.home import home_store

if TYPE_CHECKING:
    from undercroft.league.client import League, Roster

_PARTING_SECONDS = 4
_NAMELESS = "You have given no name. Set one in the menu's settings, and the group will see it."

Name = Annotated[str | None, typer.Option(help="Your name, if not that in your settings.")]

app = typer.Typer(help="Compare daily results with friends.", rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def _help_without_a_command(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        print(context.get_help())


@app.command()
def create(
    url: Annotated[str, typer.Argument(metavar="URL", help="A league server's address.")],
    group: Annotated[str, typer.Argument(metavar="NAME", help="The group's name.")],
    name: Name = None,
    json: Json = False,
) -> None:
    """Found a group, and join it."""
    with _league() as league:
        _welcome(league, league.found(url, group, name), json)


@app.command()
def join(
    invite: Annotated[str, typer.Argument(metavar="INVITE", help="A friend's link.")],
    name: Name = None,
    json: Json = False,
) -> None:
    """Join a group. Your daily results are then sent to its server."""
    from undercroft.league.wire import read_invitation

    with _league() as league:
        _welcome(league, league.join(read_invitation(invite), name), json)


@app.command()
def table(
    game: Annotated[str, GAME],
    day: Annotated[str | None, typer.Option(metavar="D", help="Such as 2026-03-02.")] = None,
    json: Json = False,
) -> None:
    """Send what is waiting, and print your group's table."""
    from undercroft.league.standing import standing_in
    from undercroft.league.words import NO_LEAGUE
    from undercroft.lines.league import standing_lines

    entry, manager = entry_named(game), RunManager(home_store())
    if day is not None and not day_of(daily_seed(day)):
        raise Stop(BAD_INPUT, f"{quoted(day)} is no day such as {today()}.")
    if day is not None and day > today():
        raise Stop(BAD_INPUT, f"{day} has yet to begin. In UTC it is {today()}.")
    with _league() as league:
        for each in games.entries() if league.membership else ():
            with suppress(TooNew):
                manager.mend(each)  # which files a run whose ending a crash has cut short
        standing = standing_in(league, entry, day or today())
    if not (standing and standing.table):
        raise Stop(FAILED, " ".join(standing.notes) if standing else NO_LEAGUE)
    for note in manager.take_notices() + standing.notes:
        print(note, file=sys.stderr)
    if json:
        print_json(standing.table)
    else:
        print(*standing_lines(entry, standing), sep="\n")


@app.command("group")
def show_group(json: Json = False) -> None:
    """Print your group's members and its invitation."""
    with _league() as league:
        _print_roster(league.roster(), json)


@app.command()
def renew(json: Json = False) -> None:
    """As the founder, replace the invitation."""
    with _league() as league:
        _print_roster(league.renew(), json)


@app.command()
def remove(
    member: Annotated[str, typer.Argument(metavar="MEMBER", help="A name, or a number.")],
    json: Json = False,
) -> None:
    """As the founder, remove a member and their results."""
    with _league() as league:
        members = league.roster().members
        named = [each for each in members if each.name.casefold() == member.strip().casefold()]
        meant = [each for each in members if str(each.id) == member] or named
        if len(meant) != 1:
            known = ", ".join(f"{each.id} ({each.name})" for each in meant or members)
            raise ValueError(f"{quoted(member)} names no one member. Give one of: {known}.")
        roster = league.remove(meant[0].id)
        print(f"{meant[0].name} is removed, and the invitation is new.", file=sys.stderr)
        _print_roster(roster, json)


@app.command()
def leave(
    force: Annotated[bool, typer.Option("--force", help="Even if the server is away.")] = False,
) -> None:
    """Leave your group. The server deletes your name and results."""
    from undercroft.league.calls import LeagueError
    from undercroft.league.words import IF_FORGOTTEN, LEFT

    with _league() as league:
        try:
            league.leave()
            print(LEFT)
        except LeagueError as error:
            if not league.membership:
                raise
            if not force:
                cure = "You are still a member. Try later, or add --force to leave all the same."
                raise Stop(FAILED, f"{error} {cure} {IF_FORGOTTEN}") from error
            league.forget()
            print(f"{error} You have left all the same. {IF_FORGOTTEN}")


app.command()(serve)


def send_on_leaving(manager: RunManager) -> None:
    """After play, in any front end. It waits only briefly, and only if a result does."""
    try:
        if not (manager.stored and files.exists(manager.store.league_path)):
            return
        from undercroft.league.client import League
        from undercroft.league.http import carry
        from undercroft.league.standing import send_and_report

        league = League(manager, lambda c: carry(structs.replace(c, seconds=_PARTING_SECONDS)))
        sys.stdout.flush()
        notes = send_and_report(league)
    except StorageError as error:
        notes = [str(error)]
    for note in notes:
        print(note, file=sys.stderr)


@contextmanager
def _league() -> Iterator["League"]:
    from undercroft.league.calls import LeagueError
    from undercroft.league.client import League
    from undercroft.league.http import carry

    with bad_input():
        try:
            yield League(RunManager(home_store()), carry)
        except LeagueError as error:
            raise Stop(FAILED, str(error)) from error


def _welcome(league: "League", roster: "Roster", json: bool) -> None:
    from undercroft.league.standing import send_and_report

    _print_roster(roster, json)
    if league.own_name is None:
        print(_NAMELESS, file=sys.stderr)
    for note in send_and_report(league):
        print(note, file=sys.stderr)


def _print_roster(roster: "Roster", json: bool) -> None:
    from undercroft.lines.league import roster_lines

    if json:
        print_json(roster)
    else:
        print(*roster_lines(roster), sep="\n")
