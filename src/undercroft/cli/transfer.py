"""The `export` and `import` commands."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from undercroft.cli.exits import BAD_INPUT, Stop
from undercroft.runs.manager import RunManager
from undercroft.storage import files
from undercroft.storage.errors import StorageError
from undercroft.storage.home import home_store
from undercroft.transfer.progress import Progress


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Such as undercroft.zip.")],
) -> None:
    """Write your saves, scores, recordings and settings to one file."""
    from undercroft.storage.bundle import Bundle  # zipfile is slow to load
    from undercroft.transfer.exporting import export_to

    try:
        if files.exists(file) and not file.is_file():
            raise StorageError(f"{files.named(file)} is a folder, a pipe or a device.")
        if files.read(file, 1):
            with _opened(file) as there:
                Bundle(there, file)
    except StorageError as error:
        raise Stop(BAD_INPUT, f"{error} It was left as it is: choose another name.") from error
    manager = RunManager(home_store())
    has_token = files.exists(manager.store.league_path)
    with files.replacing(file, private=has_token) as target:
        export_to(target, manager, _shown_progress())
        size = target.tell()
    for notice in manager.take_notices():
        print(notice, file=sys.stderr)
    print(f"Exported everything to {files.named(file)} ({size // 1024 + 1:,} kB).")
    if has_token:
        print("Whoever has that file can act as you in your league, so keep it to yourself.")


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that export wrote.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace runs in progress without asking.")
    ] = False,
) -> None:
    """Merge an exported file into what you have here."""
    from undercroft.transfer.importing import Import

    manager = RunManager(home_store())
    with ExitStack() as held:
        try:
            if not files.exists(file):
                raise Stop(BAD_INPUT, f"There is no file {files.named(file)}.")
            incoming = Import(manager, held.enter_context(_opened(file)), file, _shown_progress())
        except StorageError as error:
            raise Stop(BAD_INPUT, f"{error} Nothing was imported.") from error
        for conflict in incoming.merge():
            if replace or _agrees(conflict.question):
                incoming.replace(conflict)
            else:
                print("Yours is kept. To take the other, import again with --replace.")
    print(*manager.take_notices(), *incoming.report(), sep="\n")


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    """A zip is read from its end, so what comes through a pipe is put in a file first."""
    import shutil
    import tempfile

    with ExitStack() as held:
        with files.trying_to("read", path):
            file: IO[bytes] = held.enter_context(path.open("rb"))
            if not file.seekable():
                pipe, file = file, held.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(pipe, file)
        yield file


def _shown_progress() -> Progress:
    """A line every two seconds, so that a small job has none."""
    shown = time.monotonic() - 1

    def show(words: str) -> None:
        nonlocal shown
        if time.monotonic() > shown + 2:
            shown = time.monotonic()
            print(words, file=sys.stderr, flush=True)

    return Progress(show)


def _agrees(question: str) -> bool:
    print(question, "[y/N] ", end="", flush=True)
    answer = sys.stdin.buffer.readline(100)
    if not sys.stdin.isatty():
        print()
    return answer.strip().lower() in (b"y", b"yes")
