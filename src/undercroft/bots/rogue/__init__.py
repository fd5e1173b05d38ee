"""Bots for Rogue."""

from undercroft.bots.rogue.careful import Careful
from undercroft.bots.rogue.reckless import Reckless
from undercroft.bots.rogue.simple import Simple

__all__ = ["TURN_LIMIT", "Careful", "Reckless", "Simple"]

TURN_LIMIT = 30_000
