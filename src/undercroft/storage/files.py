"""Reading, replacing, locking and setting aside files, with failures put into plain words."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import get_ident

from undercroft.engine.text import printable
from undercroft.storage.errors import Damaged, StorageError

LOCK_SECONDS = 10

_CURES = {
    errno.ENOSPC: " Free some space.",
    errno.EDQUOT: " Free some space.",
    errno.EROFS: " Set UNDERCROFT_HOME to a folder that can be written.",
    errno.EACCES: " Check its permissions.",
    errno.EPERM: " Check its permissions.",
}


def named(path: Path) -> str:
    return printable(str(path))


@contextmanager
def trying_to(verb: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into ours."""
    try:
        yield
    except OSError as error:
        cause, cure = error.strerror or error, _CURES.get(error.errno or 0, "")
        raise StorageError(f"Cannot {verb} {named(path)}: {cause}.{cure}") from error


def exists(path: Path) -> bool:
    with trying_to("read", path):
        return path.exists()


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
        _make_folder(path.parent)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError:
            draft.unlink(missing_ok=True)
            raise


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():  # looking is quicker than failing to make it, twice a turn
        folder.mkdir(parents=True, exist_ok=True)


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
    """Keeps other processes and threads out. The holder may take it again.

    This is on the way from every key to its frame, and filelock's bare system lock takes a tenth
    of the time of its FileLock.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: dict[int, list[int]] = {}  # by thread: the descriptor, once for each taking
        self._stuck = False

    def __enter__(self) -> None:
        held = self._held.setdefault(get_ident(), [])
        with trying_to("write in", self._path.parent):
            held.append(held[0] if held else self._acquire())

    def __exit__(self, *_: object) -> None:
        from filelock import unlock_descriptor

        held = self._held[get_ident()]
        descriptor = held.pop()
        if not held:
            unlock_descriptor(descriptor)
            os.close(descriptor)

    def _acquire(self) -> int:
        from filelock import lock_descriptor  # slow to load, and only writers need it

        _make_folder(self._path.parent)
        descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o644)
        try:
            # A suspended process may hold on for hours: wait for it once, not on every turn.
            deadline = time.monotonic() + (0 if self._stuck else LOCK_SECONDS)
            while not lock_descriptor(descriptor, blocking=False):
                if time.monotonic() > deadline:
                    self._stuck = True
                    raise StorageError(
                        f"Another Undercroft holds {named(self._path)}. Resume or close it."
                    )
                time.sleep(0.005)
        except BaseException:
            os.close(descriptor)
            raise
        self._stuck = False
        return descriptor
