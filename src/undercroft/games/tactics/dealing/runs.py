"""The rooms of a run: three from the bank, each harder than the last, or the one that is chosen."""

import re
from functools import lru_cache

from undercroft.engine.dice import Dice
from undercroft.engine.setup import Setup
from undercroft.engine.text import counted
from undercroft.games.tactics.dealing.bands import Banked, band
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.rooms.solver import answers
from undercroft.games.tactics.rooms.turning import TURNINGS, Turning

# The bands of its three rooms.
DIFFICULTIES = {"easy": (0, 1, 2), "normal": (1, 2, 3), "hard": (2, 3, 4), "expert": (3, 4, 5)}
DEFAULT_DIFFICULTY = "normal"


@lru_cache(maxsize=32)
def rooms_for(setup: Setup) -> tuple[Room, ...]:
    if setup.board:
        return (read_room(setup.board),)
    return tuple(dealt(setup.seed, level) for level in DIFFICULTIES[str(setup.difficulty)])


@lru_cache(maxsize=8)
def playable(text: str) -> str:
    """A typed room as clean text, or a ValueError that says why it cannot be played."""
    room = read_room(text)
    if not answers(room):
        raise ValueError(f"The room has no answer in {counted(room.turns, 'turn')}.")
    return written(room)


def dealt(seed: str, level: int) -> Room:
    room, turning = drawn(seed, level)
    return turning.room(read_room(room.text))


def drawn(seed: str, level: int) -> tuple[Banked, Turning]:
    """Dates and whole numbers go through a band in order, so that they repeat no room soon."""
    dice, rooms = Dice.seeded(seed, "room", level), band(level)
    place = dice.below(len(rooms))
    if day := re.fullmatch(r"daily-([0-9]{4})-([0-9]{2})-([0-9]{2})", seed):
        place = (int(day[1]) * 12 + int(day[2])) * 31 + int(day[3])
    elif re.fullmatch("[0-9]+", seed):  # in three series, since Tactics-v0 plays one room of each
        lap, series = divmod(int(seed), 3)
        place = lap + series * (len(rooms) // 3)
    return rooms[place % len(rooms)], dice.choice(TURNINGS)
