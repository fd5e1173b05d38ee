"""The `export` and `import` commands."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from undercroft.cli.exits import BAD_INPUT, Stop
from undercroft.runs.manager import RunManager
from undercroft.storage import files
from undercroft.storage.errors import StorageError
from undercroft.storage.formats import MAX_BUNDLE
from undercroft.storage.home import home_store


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Such as undercroft.zip.")],
) -> None:
    """Write your saves, scores, recordings and settings to one file."""
    from undercroft.storage.bundle import Bundle  # zipfile is slow to load
    from undercroft.transfer.exporting import exported

    try:
        if files.exists(file) and not file.is_file():
            raise StorageError(f"{files.named(file)} is a folder, a pipe or a device.")
        if there := files.read(file, MAX_BUNDLE):
            Bundle(there, file)
    except StorageError as error:
        raise Stop(BAD_INPUT, f"{error} It was left as it is: choose another name.") from error
    manager = RunManager(home_store())
    data = exported(manager)
    files.replace(file, data)
    for notice in manager.take_notices():
        print(notice, file=sys.stderr)
    print(f"Exported everything to {files.named(file)} ({len(data) // 1024 + 1:,} kB).")


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that export wrote.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace runs in progress without asking.")
    ] = False,
) -> None:
    """Merge an exported file into what you have here."""
    from undercroft.transfer.importing import Import

    manager = RunManager(home_store())
    try:
        if (data := files.read(file, MAX_BUNDLE)) is None:
            raise Stop(BAD_INPUT, f"There is no file {files.named(file)}.")
        incoming = Import(manager, data, file)
    except StorageError as error:
        raise Stop(BAD_INPUT, f"{error} Nothing was imported.") from error
    for conflict in incoming.merge():
        if replace or _agrees(conflict.question):
            incoming.replace(conflict)
        else:
            print("Yours is kept. To take the other, import again with --replace.")
    print(*manager.take_notices(), *incoming.report(), sep="\n")


def _agrees(question: str) -> bool:
    print(question, "[y/N] ", end="", flush=True)
    answer = sys.stdin.buffer.readline(100)
    if not sys.stdin.isatty():
        print()
    return answer.strip().lower() in (b"y", b"yes")
