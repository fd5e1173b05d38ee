"""Where files live."""

import os
from pathlib import Path

import platformdirs

from undercroft.engine.text import quoted
from undercroft.storage.errors import StorageError


def _override() -> Path | None:
    home = os.environ.get("UNDERCROFT_HOME", "")
    try:
        return Path(home).expanduser().absolute() if home else None
    except RuntimeError as error:
        raise StorageError(
            f"UNDERCROFT_HOME is {quoted(home)}, and there is no such user. Give a whole path."
        ) from error


def data_folder() -> Path:
    return _override() or platformdirs.user_data_path("undercroft", appauthor=False)


def settings_folder() -> Path:
    return _override() or platformdirs.user_config_path("undercroft", appauthor=False)
