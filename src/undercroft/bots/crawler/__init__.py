"""Bots for Dungeon Crawler."""

from undercroft.bots.crawler.careful import Careful
from undercroft.bots.crawler.reckless import Reckless

__all__ = ["TURN_LIMIT", "Careful", "Reckless"]

TURN_LIMIT = 1000
