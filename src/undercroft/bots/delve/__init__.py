"""Bots for Delve."""

from undercroft.bots.delve.careful import Careful
from undercroft.bots.delve.middling import Middling
from undercroft.bots.delve.reckless import Reckless
from undercroft.bots.delve.simple import Simple

__all__ = ["TURN_LIMIT", "Careful", "Middling", "Reckless", "Simple"]

TURN_LIMIT = 10_000
