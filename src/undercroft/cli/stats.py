"""The `stats` command: your record, in words or as JSON."""

import sys
from shutil import get_terminal_size

from undercroft.cli.arguments import Json
from undercroft.lines.protocol import print_json
from undercroft.runs.manager import RunManager
from undercroft.storage.home import home_store


def stats(json: Json = False) -> None:
    """Tell your wins, streaks, ratings and feats."""
    from undercroft.stats.record import record_of  # not needed to start a game
    from undercroft.stats.words import as_text

    record = record_of(RunManager(home_store()))
    for notice in record.notices:
        print(notice, file=sys.stderr)
    if json:
        print_json(record)
    else:
        print(as_text(record, get_terminal_size().columns))
