"""Tactics in the terminal."""

from undercroft.terminal.games.tactics.page import TacticsPage
from undercroft.terminal.games.tactics.view import TacticsView

VIEW = TacticsView
PAGE = TacticsPage
