"""The toy game, added from outside as a real one is from inside: a folder, and a name."""

import os
from pathlib import Path

from undercroft import games

PLUGIN = Path(__file__).parent / "plugin"
NAME, TITLE, SEED = "lamps", "Lamplighter", "7"
# On SEED: the map, and the shortest win, which scores 51.
HALL = ["#######", "#..i@i#", "#.....#", "#.i..c#", "#######"]
WIN = ["right", "light", "left", "left", "light", "left", "down", "down", "light"]


def install_toy(monkeypatch):
    """For this process and all that it starts, until the test ends."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(PLUGIN / "games")])
    monkeypatch.setattr(games, "NAMES", (*games.NAMES, NAME))
    monkeypatch.setenv(
        "PYTHONPATH", os.pathsep.join(filter(None, [str(PLUGIN), os.environ.get("PYTHONPATH")]))
    )
