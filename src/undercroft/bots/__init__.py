"""Players that are programs. They see frames and know the published rules, and nothing else.

Each game has a module here with `Careful` and `Reckless`, each built without arguments for one
run and called with a frame for a command, and `TURN_LIMIT`, past which a run has stalled.
"""

from collections.abc import Callable
from importlib import import_module

from undercroft.engine.dice import Dice
from undercroft.engine.frame import Frame

Bot = Callable[[Frame], str]

STYLES = ("careful", "reckless", "random")


def new_bot(game: str, style: str, seed: str) -> Bot:
    """A player for one run. The seed only sets the random bot's own dice."""
    if style == "random":
        dice = Dice.seeded(seed, "random bot")
        return lambda frame: dice.choice(frame.legal)
    bot: Bot = getattr(import_module(f"{__name__}.{game}"), style.title())()
    return bot


def turn_limit(game: str) -> int:
    limit: int = import_module(f"{__name__}.{game}").TURN_LIMIT
    return limit
