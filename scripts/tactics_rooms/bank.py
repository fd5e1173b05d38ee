"""The bank: rooms of every theme and rating, in which no one trick comes up often."""

from collections import Counter

from undercroft.engine.dice import Dice
from undercroft.games.tactics.dealing.dealer import deal
from undercroft.games.tactics.dealing.taste import plot_of
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.ladder.loading import load_ladder
from undercroft.games.tactics.rooms.themes import theme_of
from undercroft.games.tactics.rooms.turning import TURNINGS

SIZE = 1649
_ALIKE = 150  # no plot is in more than one of so many rooms

_HEAD = '''\
# ruff: noqa: E501
"""Every room that is dealt or rated: its rating, its theme, and its file with / between lines.

`scripts/find-rooms bank` prints this. Seeds and puzzles' names depend on it, so once it is released
it never changes.
"""

BANK = """'''


def main() -> None:
    plots: Counter[object] = Counter()
    ladder = (read_room(each.board) for each in load_ladder().boards.values())
    seen = {written(way.room(room)) for room in ladder for way in TURNINGS}
    lines = []
    for found in deal(Dice.seeded("bank")):
        plot, text = plot_of(found.story), written(found.room)
        if plots[plot] <= 2 + plots.total() // _ALIKE and text not in seen:
            seen.update(written(way.room(found.room)) for way in TURNINGS)
            plots[plot] += 1
            lines.append(f"{found.rating}|{theme_of(found.story)}|{text}".replace("\n", "/"))
        if plots.total() == SIZE:
            break
    Dice.seeded("order").shuffle(lines)  # or one day's room would be kin to the next day's
    print(_HEAD, *lines, '"""', sep="\n")
