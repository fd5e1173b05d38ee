"""Coin Race in the terminal."""

from undercroft.terminal.games.coins.page import CoinsPage
from undercroft.terminal.games.coins.view import CoinsView

VIEW = CoinsView
PAGE = CoinsPage
