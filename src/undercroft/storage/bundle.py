"""The file that `export` writes: a zip of a player's files. It may come from a stranger."""

import io
import time
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

import msgspec

from undercroft.storage import files
from undercroft.storage.errors import Damaged, StorageError
from undercroft.storage.formats import FORMAT, MAX_BUNDLE, MEGABYTE, decode

MAX_FILES = 50_000
_MANIFEST = "undercroft-export.json"
_LIMITS = f"an export may have {MAX_BUNDLE // MEGABYTE} MB and {MAX_FILES:,} files"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


def bundled(members: Iterable[tuple[str, bytes, float]]) -> bytes:
    """Each member is a name, its bytes, and when it was last changed."""
    buffer, size = io.BytesIO(), 0
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, msgspec.json.encode({"format": FORMAT}))
        for count, (name, data, changed) in enumerate(members, 2):
            size += len(data)
            if max(size, buffer.tell() + len(data)) > MAX_BUNDLE * 0.95 or count > MAX_FILES:
                raise StorageError(f"There is too much: {_LIMITS}. Move some recordings away.")
            moment = max(time.localtime(changed)[:6], (1980, 1, 1, 0, 0, 0))  # zip knows no earlier
            packing = zipfile.ZIP_STORED if name.endswith(".gz") else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name, moment), data, packing)
    return buffer.getvalue()


class Bundle:
    """The names in it are only ever looked up, and never become paths."""

    def __init__(self, data: bytes, source: Path) -> None:
        self.source, name = source, files.named(source)
        too_large = StorageError(f"{name} is too large: {_LIMITS}.")
        if len(data) > MAX_BUNDLE or data.count(b"PK\1\2") > MAX_FILES:
            raise too_large
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS as error:
            fault = (
                "is cut short or damaged" if data[:2] == b"PK" else "is not an Undercroft export"
            )
            raise Damaged(f"{name} {fault}.") from error
        if sum(each.file_size for each in self._zip.infolist()) > MAX_BUNDLE:
            raise too_large
        # Someone who unpacks it and packs the folder again puts all of it one level down.
        manifests = [n for n in self._zip.namelist() if n.rpartition("/")[2] == _MANIFEST]
        if not manifests:
            raise Damaged(f"{name} is not an Undercroft export.")
        top = manifests[0].removesuffix(_MANIFEST)
        self._members = {
            each.filename.removeprefix(top): each
            for each in self._zip.infolist()
            if each.filename.startswith(top) and not each.filename.endswith("/")
        }
        decode(source, self.read(_MANIFEST) or b"", dict[str, object], MEGABYTE)

    @property
    def names(self) -> list[str]:
        return [name for name in self._members if name != _MANIFEST]

    def read(self, name: str) -> bytes | None:
        if (member := self._members.get(name)) is None:
            return None
        try:
            # The other methods unpack without a limit.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except _ZIP_FAULTS as error:
            where = files.named(self.source / name)
            raise Damaged(f"{where} is damaged: it cannot be unpacked.") from error

    def changed(self, name: str) -> float:
        return min(time.mktime((*self._members[name].date_time, 0, 0, -1)), time.time())
