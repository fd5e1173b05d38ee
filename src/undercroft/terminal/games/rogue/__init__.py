"""Rogue in the terminal."""

from undercroft.terminal.games.rogue.page import RoguePage
from undercroft.terminal.games.rogue.view import RogueView

VIEW = RogueView
PAGE = RoguePage
