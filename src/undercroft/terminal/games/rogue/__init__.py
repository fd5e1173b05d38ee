"""Rogue in the terminal."""

from undercroft.terminal.games.rogue.play import RoguePlay
from undercroft.terminal.games.rogue.view import RogueView

VIEW = RogueView
PLAY = RoguePlay
