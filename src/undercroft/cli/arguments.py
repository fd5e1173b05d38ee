"""Arguments that several commands take."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from undercroft import games
from undercroft.cli.exits import BAD_INPUT, Stop, bad_input
from undercroft.engine.entry import Entry
from undercroft.storage import files
from undercroft.storage.errors import StorageError

GAME = typer.Argument(
    metavar="GAME", help=", ".join(games.NAMES), autocompletion=lambda: list(games.NAMES)
)
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Difficulty = Annotated[
    str | None, typer.Option(metavar="D", help="For coins: easy, normal, hard or expert.")
]


def entry_named(game: str) -> Entry:
    with bad_input():
        return games.entry(game)


def not_both(**given: object) -> None:
    if all(value not in (None, False) for value in given.values()):
        flags = " and ".join(f"--{name}" for name in given)
        raise Stop(BAD_INPUT, f"{flags} do not go together. Give one of them.")


def board_in(entry: Entry, path: Path) -> str:
    """The clean board in a file, or on standard input for `-`."""
    if entry.read_board is None:
        raise Stop(BAD_INPUT, f"{entry.title} takes no board file.")
    from undercroft.games.coins.board_file import MAX_BYTES

    piped = str(path) == "-"
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if piped else files.read(path, MAX_BYTES)
    except StorageError as error:
        raise Stop(BAD_INPUT, str(error)) from error
    if data is None:
        raise Stop(BAD_INPUT, f"There is no file {files.named(path)}.")
    with bad_input(f"{'standard input' if piped else files.named(path)}: "):
        return entry.read_board(data)


def full_screen_works() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on standard error
    at_terminal = all(stream and stream.isatty() for stream in streams)
    return at_terminal and os.environ.get("TERM") not in ("dumb", "unknown")
