"""Recordings: their lines, where finished ones are kept, and how they are packed."""

import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from undercroft.storage import files
from undercroft.storage.formats import Count, Day
from undercroft.storage.home import data_folder
from undercroft.storage.saves import Ticket
from undercroft.storage.steps import Step

GZIP = 31  # zlib's number for the gzip container

Result = Literal["won", "lost", "abandoned"]


class Header(Struct, tag_field="line", tag="undercroft recording"):
    format: int
    run: Ticket
    rules: Count


class Hint(Struct, tag_field="line", tag="hint"):
    command: str


class Rules(Struct, tag_field="line", tag="rules"):
    """From here on the run was played under other rules."""

    rules: Count


class End(Struct, tag_field="line", tag="end"):
    """`checksum` is the CRC-32 of all the lines before."""

    outcome: Result
    score: Count
    name: str
    date: Day
    checksum: Count


Line = Step | Hint | Rules | End


def encode(line: Header | Line) -> bytes:
    return msgspec.json.encode(line) + b"\n"


def recordings_folder() -> Path:
    return data_folder() / "recordings"


def recording_name(run_id: str) -> str:
    return f"{run_id}.jsonl.gz"


def recording_path(run_id: str) -> Path:
    return recordings_folder() / recording_name(run_id)


def keep_recording(run_id: str, pieces: Iterable[bytes], end: End) -> None:
    path = recording_path(run_id)
    if path.exists():  # an ending that was interrupted got this far
        return
    packer = zlib.compressobj(wbits=GZIP)
    packed = [packer.compress(piece) for piece in pieces]
    files.replace(path, b"".join([*packed, packer.compress(encode(end)), packer.flush()]))
    files.sync_folder(path.parent)


def last_recording() -> Path | None:
    """The run played most lately, finished or not."""
    with files.trying_to("read", data_folder()):
        paths = [*recordings_folder().glob("*.jsonl.gz"), *data_folder().glob("saves/*.jsonl")]
        # A new run's journal holds nothing to watch until its first command.
        newest = sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
        return next((path for path in newest if path.suffix == ".gz" or _begun(path)), None)


def _begun(journal: Path) -> bool:
    with journal.open("rb") as file:
        return all(file.readline() for _ in ("header", "opening", "first command"))
