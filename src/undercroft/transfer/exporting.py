"""Gathering the saves, scores, recordings and settings into one file."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO

from undercroft import games
from undercroft.runs.manager import RunManager
from undercroft.runs.run_state import RunState
from undercroft.runs.slots import save_files
from undercroft.storage import files
from undercroft.storage.bundle import MAX_MEMBER, write_bundle
from undercroft.storage.errors import StorageError
from undercroft.storage.saves import SaveFile
from undercroft.transfer.progress import Progress

_Member = tuple[str, bytes]


def export_to(target: IO[bytes], manager: RunManager, progress: Progress | None = None) -> None:
    write_bundle(target, _members(manager, progress or Progress()))


def _members(manager: RunManager, progress: Progress) -> Iterator[_Member]:
    store = manager.store
    for entry in games.entries():
        manager.mend(entry)
        saves, game = save_files(store, entry.name), SaveFile(store, entry.name)
        with ExitStack() as held:
            with suppress(StorageError):  # a failing or read-only disk is a reason to export
                held.enter_context(game.lock)
            for file in saves:
                if (state := RunState.read(entry, file)) and state.save.is_begun:
                    yield from _file("saves/", file.path)
                    yield f"saves/{file.journal_path.name}", b"".join(state.journal.pieces())
            yield from _file("scores/", store.scores_path(entry.name))
    with files.trying_to("read", store.data_folder):
        recordings = sorted(store.data_folder.glob("recordings/*.jsonl.gz"))
    for path in progress.through("Exporting", recordings):
        yield from _file("recordings/", path)
    yield from _file("", store.tips_path)
    yield from _file("", store.league_path)
    yield from _file("", store.settings_path)


def _file(folder: str, path: Path) -> Iterator[_Member]:
    if (data := files.read(path, MAX_MEMBER)) is not None:
        yield folder + path.name, data
