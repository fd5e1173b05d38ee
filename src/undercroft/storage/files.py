"""Reading, replacing, locking and setting aside files, with failures put into plain words."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from undercroft.engine.text import printable
from undercroft.storage.errors import Damaged, StorageError

LOCK_SECONDS = 10


def named(path: Path) -> str:
    return printable(str(path))


@contextmanager
def trying_to(verb: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into ours."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"Cannot {verb} {named(path)}: {error.strerror or error}.") from error


def read(path: Path, limit: int) -> bytes | None:
    """A file's bytes, or None if there is no file. One byte past `limit` shows it too large."""
    with trying_to("read", path):
        try:
            with path.open("rb") as file:
                size = os.fstat(file.fileno()).st_size  # 0 for a pipe, whose size is unknown
                return file.read(min(size or limit, limit) + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None


def replace(path: Path, data: bytes) -> None:
    """Write a file so that a crash at any moment leaves the old one or the new one."""
    draft = path.with_name(path.name + ".tmp")
    with trying_to("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError:
            draft.unlink(missing_ok=True)
            raise


def sync_folder(folder: Path) -> None:
    """Make renames in a folder outlast a power cut. Windows has no such call."""
    if os.name == "posix":
        with trying_to("write", folder):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def remove(path: Path) -> None:
    with trying_to("remove", path):
        path.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Rename a file to a name that nothing else has, and that nothing will write to."""
    with trying_to("set aside the damaged", path):
        names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
        return path.rename(next(name for name in names if not name.exists()))


@contextmanager
def setting_aside(path: Path) -> Iterator[None]:
    """If the file proves damaged, move it out of the way, and add that to the error."""
    try:
        yield
    except Damaged as error:
        raise Damaged(f"{error} It is kept as {set_aside(path).name}.") from error


class Lock:
    """Keeps other processes and threads out. The holder may take it again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = FileLock(path, timeout=LOCK_SECONDS)

    def __enter__(self) -> None:
        with trying_to("write in", self._path.parent):
            try:
                self._lock.acquire(poll_interval=0.005)
            except Timeout as error:
                raise StorageError(
                    f"Another Undercroft holds {named(self._path)}. Resume or close it."
                ) from error

    def __exit__(self, *_: object) -> None:
        self._lock.release()
