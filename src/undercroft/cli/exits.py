"""Every way out of the program: a line or two on standard error, and the right status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn, TextIO

import typer

from undercroft import games
from undercroft.engine.text import printable
from undercroft.storage.errors import StorageError

FAILED = 1
BAD_INPUT = 2

# Stored files fail with a StorageError, so these can only come from the standard streams.
_STREAM_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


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
    except SystemExit as leaving:
        if _is_closed_pipe(leaving.__context__):  # Typer's way with one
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
        _leave(BAD_INPUT, f"{printable(message)} See 'undercroft --help'.")
    except Exception as error:
        if _is_closed_pipe(error):
            _leave_closed_pipe()
        if isinstance(error, OSError) and error.errno in _STREAM_FAILURES:
            _discard(sys.stdout)
            _leave(FAILED, f"Standard input or output failed: {error.strerror}.")
        from undercroft.cli.crash import crash_report

        _leave(FAILED, crash_report(error))


def _is_closed_pipe(error: BaseException | None) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)


def _leave(status: int, message: str) -> NoReturn:
    try:
        print(f"undercroft: {message}", file=sys.stderr)
    except OSError:
        _discard(sys.stderr)
    sys.exit(status)


def _leave_closed_pipe() -> NoReturn:
    """The reader has had enough, which is no fault."""
    _discard(sys.stdout)
    sys.exit(0)


def _discard(stream: TextIO) -> None:
    """Python flushes once more on its way out, and exits with 120 if that fails."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
