"""Every way out of the program: a line or two on standard error, and the right status."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from undercroft import games
from undercroft.engine.text import printable
from undercroft.storage.errors import StorageError

FAILED = 1
BAD_INPUT = 2


class Stop(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def bad_input(prefix: str = "") -> Iterator[None]:
    """In here, a ValueError is the user's mistake."""
    try:
        yield
    except ValueError as error:
        raise Stop(BAD_INPUT, f"{prefix}{error}") from error


@contextmanager
def ending_cleanly() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _leave_closed_pipe()
    except SystemExit as leaving:
        if isinstance(leaving.__context__, BrokenPipeError):  # Typer's way with a closed pipe
            _leave_closed_pipe()
        raise
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    except Stop as stop:
        _leave(stop.status, str(stop))
    except StorageError as error:
        _leave(FAILED, str(error))
    except typer.TyperException as error:
        message = error.format_message().replace("'GAME'", f"GAME ({', '.join(games.NAMES)})")
        _leave(BAD_INPUT, f"{message} See 'undercroft --help'.")
    except Exception as error:
        from undercroft.cli.crash import crash_report

        _leave(FAILED, crash_report(error))


def _leave(status: int, message: str) -> None:
    print(f"undercroft: {printable(message)}", file=sys.stderr)
    sys.exit(status)


def _leave_closed_pipe() -> None:
    """The reader has had enough, which is no fault. Python must not flush to it again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(0)
