"""Where files live."""

import os
from pathlib import Path

import platformdirs


def _override() -> Path | None:
    home = os.environ.get("UNDERCROFT_HOME")
    return Path(home).expanduser().absolute() if home else None


def data_folder() -> Path:
    return _override() or platformdirs.user_data_path("undercroft", appauthor=False)


def settings_folder() -> Path:
    return _override() or platformdirs.user_config_path("undercroft", appauthor=False)
