"""Coin Race in the terminal."""

from undercroft.terminal.games.coins.play import CoinsPlay
from undercroft.terminal.games.coins.view import CoinsView

VIEW = CoinsView
PLAY = CoinsPlay
