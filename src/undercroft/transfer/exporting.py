"""Gathering the saves, scores, recordings and settings into one file."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from undercroft import games
from undercroft.runs.manager import RunManager
from undercroft.runs.run_state import RunState
from undercroft.storage import files
from undercroft.storage.bundle import bundled
from undercroft.storage.errors import StorageError
from undercroft.storage.formats import MAX_BUNDLE
from undercroft.storage.saves import SaveFile

_Member = tuple[str, bytes, float]


def exported(manager: RunManager) -> bytes:
    return bundled(_members(manager))


def _members(manager: RunManager) -> Iterator[_Member]:
    store = manager.store
    for entry in games.entries():
        manager.mend(entry)
        file = SaveFile(store, entry.name)
        with ExitStack() as held:
            with suppress(StorageError):  # a failing or read-only disk is a reason to export
                held.enter_context(file.lock)
            if (state := RunState.read(entry, file)) and state.save.commands:
                yield from _file("saves/", file.path)
                journal = b"".join(state.journal.pieces())
                yield f"saves/{file.journal_path.name}", journal, time.time()
            yield from _file("scores/", store.scores_path(entry.name))
    with files.trying_to("read", store.data_folder):
        recordings = sorted(store.data_folder.glob("recordings/*.jsonl.gz"))
    for path in recordings:
        yield from _file("recordings/", path)
    yield from _file("", store.tips_path)
    yield from _file("", store.settings_path)


def _file(folder: str, path: Path) -> Iterator[_Member]:
    if (data := files.read(path, MAX_BUNDLE)) is not None:
        with files.trying_to("read", path):
            changed = path.stat().st_mtime
        yield folder + path.name, data, changed
