"""Delve in the terminal."""

from undercroft.terminal.games.delve.page import DelvePage
from undercroft.terminal.games.delve.view import DelveView

VIEW = DelveView
PAGE = DelvePage
