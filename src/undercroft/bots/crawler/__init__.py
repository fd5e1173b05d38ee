"""Bots for Dungeon Crawler."""

from undercroft.bots.crawler.careful import Careful
from undercroft.bots.crawler.reckless import Reckless
from undercroft.bots.crawler.simple import Simple

__all__ = ["TURN_LIMIT", "Careful", "Reckless", "Simple"]

TURN_LIMIT = 1000
