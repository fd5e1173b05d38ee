"""Dungeon Crawler in the terminal."""

from undercroft.terminal.games.crawler.play import CrawlerPlay
from undercroft.terminal.games.crawler.view import CrawlerView

VIEW = CrawlerView
PLAY = CrawlerPlay
