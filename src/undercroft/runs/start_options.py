"""What the player asks for when starting a game, and the seed that comes of it."""

import os
from datetime import UTC, datetime

from msgspec import Struct

from undercroft.engine.entry import Entry
from undercroft.engine.game import Setup
from undercroft.engine.seeds import spoken_seed
from undercroft.engine.text import quoted


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def daily_seed() -> str:
    return f"daily-{today()}"


def random_seed() -> str:
    return spoken_seed(lambda bound: int.from_bytes(os.urandom(4), "big") % bound)


class StartOptions(Struct, frozen=True):
    """None stands for "any": a random seed, the default difficulty, a dealt board."""

    seed: str | None = None
    difficulty: str | None = None
    board: str | None = None

    def setup(self, entry: Entry) -> Setup:
        seed = random_seed() if self.seed is None else self.seed
        return entry.setup(seed, self.difficulty, self.board)

    def spelled_out(self, entry: Entry) -> "StartOptions":
        """To a person, a chosen seed names one game: that of the default difficulty."""
        if self.seed in (None, daily_seed()) or self.difficulty or self.board:
            return self
        return StartOptions(self.seed, entry.default_difficulty)

    def contradiction(self, entry: Entry, saved: Setup) -> str | None:
        """How a saved run differs from this request, if it does."""
        wanted = self.setup(entry)
        if self.seed is not None and wanted.seed != saved.seed:
            return f"has the seed {quoted(saved.seed)}"
        if wanted.board != saved.board and self != StartOptions():
            return "is on another board"
        if self.difficulty is not None and wanted.difficulty != saved.difficulty:
            return f"has the difficulty {saved.difficulty}"
        return None


def options_from(setup: Setup) -> StartOptions:
    return StartOptions(setup.seed, setup.difficulty, setup.board)
