"""Players that are programs. They see frames and know the published rules, and nothing else.

Any game has the random bot. A game may also have a module here, with `TURN_LIMIT`, past which a
run has stalled, and a class named after each other style. One is built without arguments for each
run, and is called with a frame for a command.
"""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from undercroft.engine.dice import Dice
from undercroft.engine.frame import Frame
from undercroft.engine.text import quoted

Bot = Callable[[Frame], str]

STYLES = ("simple", "middling", "careful", "reckless", "random")
DEFAULT_TURN_LIMIT = 10_000


def styles_of(game: str) -> list[str]:
    return [s for s in STYLES if s == "random" or hasattr(_module(game), s.title())]


def check_style(game: str, style: str) -> None:
    styles = styles_of(game)
    if style not in styles:
        raise ValueError(
            f"There is no style {quoted(style)} for {game}. Choose from {', '.join(styles)}."
        )


def new_bot(game: str, style: str, seed: str) -> Bot:
    """A player for one run. The seed only sets the random bot's own dice."""
    check_style(game, style)
    if style == "random":
        dice = Dice.seeded(seed, "random bot")
        return lambda frame: dice.choice(frame.legal)
    bot: Bot = getattr(_module(game), style.title())()
    return bot


def turn_limit(game: str) -> int:
    return getattr(_module(game), "TURN_LIMIT", DEFAULT_TURN_LIMIT)


def _module(game: str) -> ModuleType | None:
    name = f"{__name__}.{game}"
    return import_module(name) if find_spec(name) else None
