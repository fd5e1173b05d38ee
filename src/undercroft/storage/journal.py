"""The recording of a run in progress: lines that are only ever added to."""

import os
import zlib
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from undercroft.engine.bounds import Count
from undercroft.storage import files

_PIECE = 2**18
# Up to this much of the journal's end rides in the save, so that most turns sync one file, not two.
MAX_TAIL = 4096


class JournalEnd(Struct, frozen=True):
    """How much of a journal a save stands for. Bytes past it belong to no accepted command.

    `tail` is a copy of the last of those bytes, which a power cut may have taken from the file.
    """

    size: Count = 0
    lines: Count = 0
    checksum: Count = 0
    tail: str = ""

    def __post_init__(self) -> None:
        if len(self.tail.encode()) > self.size:
            raise ValueError("the end of its recording is longer than the whole")


class Journal:
    """Lines stay in memory until they are synced and saved, so a failing disk loses none."""

    def __init__(self, path: Path | None, mark: JournalEnd | None = None) -> None:
        mark = mark or JournalEnd()
        self._path = path
        self._waiting = bytearray(mark.tail.encode())
        self._written = mark.size - len(self._waiting)
        self._lines = mark.lines
        self._checksum = mark.checksum

    @property
    def mark(self) -> JournalEnd:
        tail = "" if self._sync_due else self._waiting.decode()
        return JournalEnd(self._written + len(self._waiting), self._lines, self._checksum, tail)

    @property
    def _sync_due(self) -> bool:
        return not self._written or len(self._waiting) > MAX_TAIL

    def add(self, line: bytes) -> None:
        self._waiting += line
        self._lines += 1
        self._checksum = zlib.crc32(line, self._checksum)

    def flush(self) -> None:
        if self._path is None or not self._waiting:
            return
        if not self._written:
            files.make_folder_for(self._path)
        with (
            files.trying_to("write", self._path),
            self._path.open("r+b" if self._written else "wb") as file,
        ):
            if file.seek(0, os.SEEK_END) > self._written + len(self._waiting):
                file.truncate(self._written)  # lines of a command that was never saved
            file.seek(self._written)
            file.write(self._waiting)
            file.flush()
            if self._sync_due:
                files.sync(file.fileno(), quick=True)

    def settle(self) -> None:
        """Call once a save stands for what was flushed. Until then another window may cut it."""
        if self._sync_due:
            self._written += len(self._waiting)
            self._waiting.clear()

    def cut_short(self) -> bool:
        """The quick check: whether the file has lost bytes that were written."""
        if self._path is None or not self._written:
            return False
        with files.trying_to("read", self._path):
            try:
                return self._path.stat().st_size < self._written
            except FileNotFoundError:
                return True

    def intact(self) -> bool:
        """The full check: whether the file still holds what was written."""
        if self.cut_short():
            return False
        checksum = 0
        for piece in self.pieces():
            checksum = zlib.crc32(piece, checksum)
        return checksum == self._checksum

    def pieces(self) -> Iterator[bytes]:
        """All of it, a little at a time, since a long run's journal is large."""
        if self._path and self._written:
            with files.trying_to("read", self._path), self._path.open("rb") as file:
                for start in range(0, self._written, _PIECE):
                    yield file.read(min(_PIECE, self._written - start))
        yield bytes(self._waiting)
