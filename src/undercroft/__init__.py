"""Five turn-based grid games on one deterministic engine."""

from collections.abc import Sequence

from undercroft import games
from undercroft.engine.commands import Refused
from undercroft.engine.frame import Frame
from undercroft.engine.game import Game
from undercroft.engine.seeds import spoken_seed

__all__ = ["Frame", "Game", "Refused", "new_game"]
__version__ = "2.0.0"


def new_game(
    game: str,
    seed: str | int | None = None,
    *,
    board: str | None = None,
    **options: str | int | Sequence[str] | None,
) -> Game:
    """Start "tactics", "delve", "rogue", "crawler" or "coins", storing nothing.

    `options` are the game's own, such as `difficulty`, and `rules` for an older version of them.
    Bad input is a ValueError.
    """
    if seed is None:
        import secrets  # slow to load, and most callers bring a seed

        seed = spoken_seed(secrets.randbelow)
    entry = games.entry(game)
    return entry.start(entry.setup(str(seed), options, board))
