"""The report that an unexpected exception leaves behind."""

import platform
import traceback
from datetime import UTC, datetime

from undercroft import __version__
from undercroft.storage import files
from undercroft.storage.errors import StorageError
from undercroft.storage.home import home_store


def crash_report(error: Exception) -> str:
    """Write the report, and give the message for the player."""
    report = [
        f"Undercroft {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n",
        *traceback.format_exception(error),
    ]
    try:
        path = home_store().data_folder / "crashes" / f"{datetime.now(UTC):%Y%m%d-%H%M%S}.txt"
        files.replace(path, "".join(report).encode(errors="replace"))
        where = f"A report is in {files.named(path)}"
    except StorageError as failure:
        where = f"No report could be kept. {failure}"
    return (
        f"Sorry, a fault of ours stopped the game ({type(error).__name__}). Saves are safe. {where}"
    )
