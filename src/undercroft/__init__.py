"""Four turn-based grid games on one deterministic engine."""

from undercroft import games
from undercroft.engine.commands import Refused
from undercroft.engine.frame import Frame
from undercroft.engine.game import Game
from undercroft.engine.seeds import spoken_seed

__all__ = ["Frame", "Game", "Refused", "new_game"]
__version__ = "1.1.0"


def new_game(
    game: str,
    seed: str | int | None = None,
    *,
    difficulty: str | None = None,
    board: str | None = None,
) -> Game:
    """Start "delve", "rogue", "crawler" or "coins", storing nothing. Bad input is a ValueError."""
    if seed is None:
        import secrets  # slow to load, and most callers bring a seed

        seed = spoken_seed(secrets.randbelow)
    entry = games.entry(game)
    return entry.start(entry.setup(str(seed), difficulty, board))
