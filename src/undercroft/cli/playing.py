"""The commands that start a game: the menu, `play` and `web`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from undercroft import __version__, games
from undercroft.cli import arguments, challenges
from undercroft.cli.arguments import GAME
from undercroft.cli.exits import BAD_INPUT, FAILED, Stop, bad_input
from undercroft.cli.game_options import chosen
from undercroft.cli.league import send_on_leaving
from undercroft.engine.entry import Entry
from undercroft.runs.manager import RunManager
from undercroft.runs.run import Run
from undercroft.runs.saved_runs import named_run, replaced_run
from undercroft.runs.start_options import StartOptions, today
from undercroft.storage.errors import Damaged
from undercroft.storage.home import home_store


def menu(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Turn-based grid games. Without a command, the menu opens."""
    if version:
        print(f"undercroft {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    if not arguments.full_screen_works():
        print("The menu needs a full-screen terminal. To play by typed commands, run one of:")
        for entry in games.entries():
            print(f"  undercroft play {entry.name:8} {entry.title}: {entry.blurb}")
        return
    from undercroft.terminal.launch import open_menu

    with _playing(RunManager(home_store())) as manager:
        open_menu(manager)


def play(
    context: typer.Context,
    game: Annotated[str, GAME],
    seed: Annotated[str | None, typer.Option(metavar="S", help="Any text.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Today's run, the same for all.")] = False,
    new: Annotated[bool, typer.Option("--new", help="Abandon the saved run of this kind.")] = False,
    no_save: Annotated[bool, typer.Option("--no-save", help="Store no run or score.")] = False,
    plain: Annotated[bool, typer.Option("--plain", help="Typed commands and sentences.")] = False,
    json: Annotated[bool, typer.Option("--json", help="A JSON frame for each line.")] = False,
    board: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For {boards}: a board.")
    ] = None,
    challenge: Annotated[
        str | None, typer.Option(metavar="CODE", help="A friend's code or link.")
    ] = None,
) -> None:
    """Play a game, continuing the run played most lately if there is one."""
    entry = arguments.entry_named(game)
    arguments.not_both(seed=seed, daily=daily)
    arguments.not_both(board=board, daily=daily)
    arguments.not_both(plain=plain, json=json)
    rows = None if board is None else arguments.clean_board_in(entry, board)
    options = StartOptions(seed, chosen(context), rows, today() if daily else None)
    with bad_input():
        options.setup(entry)
    if challenge is not None:
        for name, value in {"seed": seed, "daily": daily, "board": board, **options.chosen}.items():
            arguments.not_both(challenge=challenge, **{name: value})
        friend = challenges.opened(challenge)
        if friend.entry is not entry:
            cure = f"undercroft play {friend.entry.name} --challenge CODE"
            raise Stop(BAD_INPUT, f"That code is for {friend.entry.title}. Run: {cure}")
        if not (plain or json or new) and arguments.full_screen_works():
            from undercroft.terminal.launch import open_friends_run

            with _playing(RunManager(home_store(), stored=not no_save)) as manager:
                open_friends_run(manager, friend)
            return
        print(*friend.introduction, file=sys.stderr if json else sys.stdout)
        options = friend.options
    play_run(entry, options, new=new, stored=not no_save, plain=plain, json=json)


def play_run(
    entry: Entry, options: StartOptions, *, new: bool, stored: bool, plain: bool, json: bool
) -> None:
    """Play in whichever front end was asked for, or suits the terminal."""
    with _playing(RunManager(home_store(), stored=stored)) as manager:
        if not (plain or json) and arguments.full_screen_works():
            from undercroft.terminal.launch import open_game

            open_game(manager, entry, options, new=new)
            return
        stake = manager.stake(entry, options)
        run = _run_without_asking(manager, entry, options, new=new)
        if stake:
            print(stake, "It counts from your first move.", file=sys.stderr if json else sys.stdout)
        if json:
            from undercroft.lines.protocol import play_json

            play_json(manager, run)
        else:
            from undercroft.lines.plain import play_plain

            play_plain(manager, run)
    run.leave()
    if run.warning:
        raise Stop(FAILED, "The last moves could not be saved.")


def web(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8421,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    no_open: Annotated[bool, typer.Option("--no-open", help="Open no browser.")] = False,
) -> None:
    """Play in the browser."""
    from undercroft.web.server import serve

    try:
        serve(home_store(), host, port, open_browser=not no_open)
    except OSError as error:
        raise Stop(FAILED, str(error)) from error


def _run_without_asking(
    manager: RunManager, entry: Entry, options: StartOptions, *, new: bool
) -> Run:
    try:
        runs = [] if new else manager.in_progress(entry, strict=True)
    except Damaged as error:
        raise Stop(FAILED, f"{error} Run the command again for a new game.") from error
    if saved := named_run(manager, entry, options, runs):
        saved.take_on(options.rival)
        manager.latest = entry.name, saved.setup
        return saved
    if saved := replaced_run(manager, entry, options, runs):
        raise Stop(
            BAD_INPUT,
            f"The saved run of {entry.title} {options.contradiction(entry, saved.setup)}. "
            "Add --new to abandon it, or leave out the options to continue your latest run.",
        )
    return manager.start(entry, options)


@contextmanager
def _playing(manager: RunManager) -> Iterator[RunManager]:
    """Afterwards, results go to the league. A crash report gets what it takes to play again."""
    try:
        yield manager
    except Exception as error:
        if manager.latest:
            error.add_note(f"While playing {manager.latest[0]} with {manager.latest[1]}")
        raise
    send_on_leaving(manager)
