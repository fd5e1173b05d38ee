"""Bots for Rogue."""

from undercroft.bots.rogue.careful import Careful
from undercroft.bots.rogue.reckless import Reckless

__all__ = ["TURN_LIMIT", "Careful", "Reckless"]

TURN_LIMIT = 30_000
