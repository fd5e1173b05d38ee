"""A disk that fails, or a process that dies, at a chosen file operation."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import filelock
import pytest


class Killed(BaseException):
    pass


class _TornFile:
    """A write that fails has written half."""

    def __init__(self, file, attempt):
        self._file, self._attempt = file, attempt

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()

    def __getattr__(self, name):
        return getattr(self._file, name)

    def write(self, data):
        self._file.write(data[: len(data) // 2])
        self._attempt("write")
        self._file.write(data[len(data) // 2 :])

    def truncate(self):
        self._attempt("truncate")
        self._file.truncate()


@contextmanager
def watching(attempt):
    """Call `attempt` with the name of each operation, before it happens."""
    real_open = Path.open

    def opened(path, mode="r", *args, **options):
        attempt("read" if mode == "rb" else "open")
        file = real_open(path, mode, *args, **options)
        return file if mode == "rb" else _TornFile(file, attempt)

    def announced(name, real):
        def operation(*args, **options):
            attempt(name)
            return real(*args, **options)

        return operation

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", opened)
        for owner, names in (
            (Path, ("mkdir", "rename", "replace", "unlink")),
            (os, ("fsync",)),
            (filelock, ("lock_descriptor",)),
        ):
            for name in names:
                patch.setattr(owner, name, announced(name, getattr(owner, name)))
        yield


def refusing(code, *operations):
    def attempt(name):
        if name in operations:
            raise OSError(code, os.strerror(code))

    return watching(attempt)


def full_disk():
    return refusing(errno.ENOSPC, "write")


def read_only_disk():
    return refusing(errno.EROFS, "lock_descriptor", "open", "rename", "replace", "unlink")


class Fault:
    """Strikes the operation of this number: an "error" once, or for good an "outage" or "kill"."""

    KINDS = ("error", "outage", "kill")

    def __init__(self, kind, number):
        self._kind, self._left = kind, number
        self.struck = False

    def __call__(self, _):
        self._left -= 1
        if self._left == -1 or (self.struck and self._kind != "error"):
            self.struck = True
            raise Killed if self._kind == "kill" else OSError(errno.EIO, os.strerror(errno.EIO))


def contents(folder):
    """Every stored file's bytes, by its path."""
    found = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"]
    return {path: path.read_bytes() for path in found}
