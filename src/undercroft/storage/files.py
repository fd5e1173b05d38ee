"""Reading, replacing, locking and setting aside files, with failures put into plain words."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeVar

from undercroft.engine.text import printable
from undercroft.storage.errors import Damaged, StorageError

T = TypeVar("T")

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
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
            with _despite_others(lambda: _open_to_read(path)) as file:
                size = os.fstat(file.fileno()).st_size  # 0 for a pipe, whose size is unknown
                return file.read(min(size or limit, limit) + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None


def _open_to_read(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except PermissionError:
        if path.is_dir():  # Windows has no error of its own for that
            raise IsADirectoryError(errno.EISDIR, "Is a directory") from None
        raise


def typed_text(data: bytes) -> str:
    """The text of a file as an editor saved it: in Unicode or Windows' code page."""
    from charset_normalizer import from_bytes  # slow to load, and most launches read no such file

    # A board looks like noise to it, so it is given next to nothing to judge by looks.
    text = str(from_bytes(data, 1, 1, threshold=100, cp_isolation=_ENCODINGS).best())
    if "\0" in text:
        raise ValueError("It is no text, or UTF-16 with no byte-order mark. Save it as UTF-8.")
    return text


def replace(path: Path, data: bytes, *, quick: bool = False) -> None:
    with replacing(path, quick=quick) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, *, quick: bool = False, private: bool = False) -> Iterator[BinaryIO]:
    """Write a file so that a crash at any moment leaves the old one or the new one.

    Only its owner may read one that is `private`.
    """
    with trying_to("write", path):
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        draft = target.with_name(target.name + ".tmp")
        make_folder_for(target)
        try:
            if private:
                draft.unlink(missing_ok=True)
                draft.touch(0o600)
            with draft.open("wb") as file:
                yield file
                file.flush()
                sync(file.fileno(), quick=quick)
            _despite_others(lambda: draft.replace(target))
        except (OSError, StorageError, KeyboardInterrupt):
            draft.unlink(missing_ok=True)
            raise


def make_folder_for(path: Path) -> None:
    if not path.parent.is_dir():  # looking is quicker than failing to make it
        with trying_to("write", path):
            path.parent.mkdir(parents=True, exist_ok=True)


def sync(descriptor: int, *, quick: bool = False) -> None:
    """Send a file to the disk. On macOS, `quick` leaves it in the drive's own cache."""
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some shared folders cannot sync
            raise
    if sys.platform == "darwin" and not quick:
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Make renames in a folder outlast a power cut. Windows does not let a folder be opened."""
    with trying_to("write", folder), suppress(PermissionError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def remove(path: Path) -> None:
    with trying_to("remove", path):
        _despite_others(lambda: path.unlink(missing_ok=True))


def rename(path: Path, new: Path) -> None:
    with trying_to("move", path):
        _despite_others(lambda: path.rename(new))


def set_aside(path: Path) -> Path:
    """Rename a file to a name that nothing else has, and that nothing will write to."""
    with trying_to("set aside the damaged", path):
        names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
        free = next(name for name in names if not name.exists())
        return _despite_others(lambda: path.rename(free))


def _despite_others(change: Callable[[], T]) -> T:
    """Windows refuses to move or remove a file that is open, and to open one that is moving."""
    for _ in range(25 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return change()
        time.sleep(0.01)
    return change()


@contextmanager
def setting_aside(path: Path) -> Iterator[None]:
    """If the file proves damaged, move it out of the way, and add that to the error."""
    try:
        yield
    except Damaged as error:
        raise Damaged(f"{error} It is kept as {set_aside(path).name}.") from error
