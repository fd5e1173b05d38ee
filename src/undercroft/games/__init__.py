"""The catalogue. Each game is a package here whose `entry` module holds its ENTRY."""

from importlib import import_module

from undercroft.engine.entry import Entry
from undercroft.engine.text import quoted

NAMES = ("tactics", "delve", "rogue", "crawler", "coins")
# What the commands `ladder` and `solve` mean, unless they are given a game.
USUAL_BOARDS = "coins"


def entry(name: str) -> Entry:
    """A game by name. Its rules load only now, so that starting one game pays for no other."""
    game = name.strip().lower()
    if game not in NAMES:
        raise ValueError(f"There is no game {quoted(name)}. Choose from {', '.join(NAMES)}.")
    found: Entry = import_module(f"{__name__}.{game}.entry").ENTRY
    return found


def entries() -> list[Entry]:
    return [entry(name) for name in NAMES]
