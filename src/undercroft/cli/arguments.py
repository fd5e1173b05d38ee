"""Arguments that several commands take."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from typer.core import TyperArgument, TyperCommand, TyperOption

from undercroft import games
from undercroft.cli.exits import BAD_INPUT, FAILED, Stop, bad_input
from undercroft.engine.entry import Boards, Entry
from undercroft.runs.latest import last_recording
from undercroft.runs.timeline import entry_of
from undercroft.storage import files
from undercroft.storage.errors import Damaged, NotARecording, StorageError
from undercroft.storage.home import home_store
from undercroft.storage.playback import Recording, open_recording

T = TypeVar("T")

GAME = typer.Argument(
    metavar="GAME", help=", ".join(games.NAMES), autocompletion=lambda: list(games.NAMES)
)
GameOption = Annotated[str, typer.Option("--game", metavar="GAME", help="One of {boards}.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
RecordingFile = Annotated[Path, typer.Argument(metavar="FILE", help="A recording, or 'last'.")]


class CommandWithLazyHelp(TyperCommand):
    """Fills in the {boards} of its help only when that is asked for, since it loads every game."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        boards = ", ".join(entry.name for entry in games.entries() if entry.boards)
        for parameter in self.params:
            if isinstance(parameter, TyperArgument | TyperOption) and parameter.help:
                parameter.help = parameter.help.format(boards=boards)
        super().format_help(ctx, formatter)


def entry_named(game: str) -> Entry:
    with bad_input():
        return games.entry(game)


def not_both(**given: object) -> None:
    if all(value not in (None, False) for value in given.values()):
        flags = " and ".join(f"--{name}" for name in given)
        raise Stop(BAD_INPUT, f"{flags} do not go together. Give one of them.")


def clean_board_in(entry: Entry, path: Path) -> str:
    return board_in(entry, path, _boards_of(entry).read)


def _boards_of(entry: Entry) -> Boards:
    if entry.boards is None:
        raise Stop(BAD_INPUT, f"{entry.title} takes no board file.")
    return entry.boards


def board_in(entry: Entry, path: Path, read: Callable[[str], T]) -> T:
    """What is `read` from the text of a file, or of standard input for `-`."""
    piped, limit = str(path) == "-", _boards_of(entry).max_bytes
    name = "standard input" if piped else files.named(path)
    try:
        data = sys.stdin.buffer.read(limit + 1) if piped else files.read(path, limit)
    except StorageError as error:
        raise Stop(BAD_INPUT, str(error)) from error
    if data is None:
        raise Stop(BAD_INPUT, f"There is no file {name}.")
    if len(data) > limit:
        raise Stop(BAD_INPUT, f"{name} is over {limit // 1024} kB, which is too large for a board.")
    with bad_input(f"{name}: "):
        return read(files.typed_text(data))


def recording_in(
    file: Path, status_if_damaged: int = BAD_INPUT, *, finished: bool = False
) -> tuple[Path, Recording]:
    """The recording in a file, or for `last` the newest one, of a game that is known here."""
    store = home_store()
    path = last_recording(store, finished=finished) if str(file) == "last" else file
    if path is None:
        verb = "Finish" if finished else "Play"
        raise Stop(FAILED, f"Nothing is recorded yet. {verb} a game first.")
    try:
        recording = open_recording(store, path)
        entry_of(recording)
    except NotARecording as error:
        raise Stop(BAD_INPUT, str(error)) from error
    except Damaged as error:
        raise Stop(status_if_damaged if path == file else FAILED, str(error)) from error
    return path, recording


def full_screen_works() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on standard error
    at_terminal = all(stream.isatty() for stream in streams)
    return at_terminal and os.environ.get("TERM") not in ("dumb", "unknown")
