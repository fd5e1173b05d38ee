"""The commands that look without playing: `scores`, `replay`, `show` and `solve`."""

import sys
from pathlib import Path
from shutil import get_terminal_size
from typing import Annotated

import typer

from undercroft import games
from undercroft.cli import arguments, challenges
from undercroft.cli.arguments import GAME, Json
from undercroft.cli.exits import BAD_INPUT, FAILED, Stop, bad_input
from undercroft.cli.game_options import chosen
from undercroft.engine.entry import Entry, Printout
from undercroft.lines.protocol import print_frame, print_json
from undercroft.lines.tables import score_rows, score_table
from undercroft.runs.manager import RunManager
from undercroft.runs.replaying import NotVerified
from undercroft.runs.timeline import entry_of
from undercroft.runs.verify import verify
from undercroft.storage import files
from undercroft.storage.home import home_store
from undercroft.storage.playback import Recording


def scores(game: Annotated[str | None, GAME] = None, json: Json = False) -> None:
    """List the leaderboards."""
    manager = RunManager(home_store())
    entries = games.entries() if game is None else [arguments.entry_named(game)]
    boards = [(entry, manager.leaderboard(entry)) for entry in entries]
    for notice in manager.take_notices():
        print(notice, file=sys.stderr)
    if not json:
        width = get_terminal_size().columns
        print("\n\n".join(score_table(entry, board, width) for entry, board in boards))
    elif game is None:
        print_json({entry.name: score_rows(manager.store, board) for entry, board in boards})
    else:
        print_json(score_rows(manager.store, boards[0][1]))


def replay(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A recording, 'last', or a friend's code or link."),
    ],
    check: Annotated[bool, typer.Option("--verify", help="Confirm it by playing it.")] = False,
    json: Json = False,
) -> None:
    """Watch a recording, or verify it."""
    arguments.not_both(verify=check, json=json)
    if challenges.is_code(file):
        challenges.replay_code(str(file), check=check, json=json)
        return
    path, recording = arguments.recording_in(file, FAILED if check else BAD_INPUT)
    if check:
        try:
            print(verify(recording))
        except NotVerified as error:
            raise Stop(FAILED, f"{files.named(path)} is not verified. {error}") from error
    elif json:
        for frame in recording.frames():
            print_frame(frame)
    else:
        watch(entry_of(recording), recording)


def watch(entry: Entry, recording: Recording) -> None:
    if arguments.full_screen_works():
        from undercroft.terminal.launch import open_viewer

        open_viewer(home_store(), recording)
    else:
        from undercroft.lines.plain import print_recording

        print_recording(entry, recording)


def show(
    context: typer.Context,
    game: Annotated[str, GAME],
    seed: Annotated[str, typer.Option(metavar="S", help="Any text.")],
    depth: Annotated[int | None, typer.Option(metavar="N", help="One level.")] = None,
    json: Json = False,
) -> None:
    """Print what a seed generates."""
    entry = arguments.entry_named(game)
    with bad_input():
        printouts = list(entry.show(entry.setup(seed, chosen(context)), depth))
    _print_all(printouts, json)


def solve(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A board, or - for stdin.")],
    game: arguments.GameOption = games.USUAL_BOARDS,
    json: Json = False,
) -> None:
    """Find the best play on a board."""
    entry = arguments.entry_named(game)
    if not (entry.boards and entry.boards.solve):
        raise Stop(BAD_INPUT, f"{entry.title} has no boards to solve.")
    _print_all([arguments.board_in(entry, file, entry.boards.solve)], json)


def _print_all(printouts: list[Printout], json: bool) -> None:
    if json:
        for printout in printouts:
            print_json(printout.data)
    else:
        print("\n\n".join(printout.text.rstrip("\n") for printout in printouts))
