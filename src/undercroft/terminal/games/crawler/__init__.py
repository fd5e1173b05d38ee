"""Dungeon Crawler in the terminal."""

from undercroft.terminal.games.crawler.page import CrawlerPage
from undercroft.terminal.games.crawler.view import CrawlerView

VIEW = CrawlerView
PAGE = CrawlerPage
