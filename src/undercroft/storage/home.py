"""The Store on the player's own machine: its usual folders, shared between processes."""

import os
import time
from contextlib import ExitStack
from pathlib import Path
from threading import get_ident

import platformdirs

from undercroft.engine.text import quoted
from undercroft.storage.errors import StorageError
from undercroft.storage.files import make_folder_for, named, trying_to
from undercroft.storage.store import Store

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
    """Keeps other processes and threads out. The holder may take it again.

    It is taken for every key. filelock's FileLock costs ten times what its `lock_descriptor` does,
    which is enough to miss the target for the time from a key to its frame.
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

        make_folder_for(self._path)
        descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o644)
        with ExitStack() as on_failure:
            on_failure.callback(os.close, descriptor)
            # A suspended process may hold on for hours: wait for it once, not on every turn.
            deadline = time.monotonic() + (0 if self._stuck else LOCK_SECONDS)
            self._stuck = True
            while not lock_descriptor(descriptor, blocking=False):
                if time.monotonic() > deadline:
                    holder = f"Another Undercroft holds {named(self._path)}. Resume or close it."
                    raise StorageError(holder)
                time.sleep(0.005)
            on_failure.pop_all()
        self._stuck = False
        return descriptor
