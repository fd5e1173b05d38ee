"""The Store on the player's own machine: its usual folders, shared between processes."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from undercroft.engine.text import quoted
from undercroft.storage.errors import StorageError
from undercroft.storage.files import named, trying_to
from undercroft.storage.store import Store

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_SECONDS = 10


def home_store() -> Store:
    if not (home := os.environ.get("UNDERCROFT_HOME")):
        folders = platformdirs.PlatformDirs("undercroft", appauthor=False)
        return Store(folders.user_data_path, folders.user_config_path, _Lock)
    try:
        folder = Path(home).expanduser().absolute()
    except RuntimeError as error:
        raise StorageError(
            f"UNDERCROFT_HOME is {quoted(home)}, and there is no such user. Give a whole path."
        ) from error
    return Store(folder, folder, _Lock)


class _Lock:
    """Keeps other processes and threads out. The holder may take it again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._wait = LOCK_SECONDS

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock  # slow to load, and only writers need it

        return FileLock(self._path, is_singleton=True, preserve_lock_file=True)

    def __enter__(self) -> None:
        with trying_to("write in", self._path.parent):
            try:
                self._lock.acquire(min(self._wait, LOCK_SECONDS), poll_interval=0.005)
            except TimeoutError as error:
                self._wait = 0  # a suspended process may hold on for hours: wait for it only once
                holder = f"Another Undercroft holds {named(self._path)}. Resume or close it."
                raise StorageError(holder) from error
        self._wait = LOCK_SECONDS

    def __exit__(self, *_: object) -> None:
        self._lock.release()
