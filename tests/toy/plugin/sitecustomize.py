"""Adds the toy game to the catalogue of any Python that has this folder on its PYTHONPATH.

Python imports a module of this name as it starts, so bot workers get the game too. To play it:

    PYTHONPATH=tests/toy/plugin scripts/play play lamps
"""

from pathlib import Path

from undercroft import games

games.__path__.append(str(Path(__file__).parent / "games"))
games.NAMES += ("lamps",)
