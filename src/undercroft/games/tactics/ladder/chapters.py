"""The ladder's chapters. Each after the first is one theme, which every room of it shows."""

from inspect import cleandoc

from undercroft.engine.ladder import BOARD_PREFIX, Chapter, LadderBoard
from undercroft.games.tactics.ladder.lessons import LESSONS
from undercroft.games.tactics.state import FIRST_TRY


def _chapter(key: str, title: str, idea: str, rooms: list[str]) -> Chapter:
    boards = (
        LadderBoard(f"{BOARD_PREFIX}{key}-{n}", f"{title} {n}", room, FIRST_TRY)
        for n, room in enumerate(rooms, 1)
    )
    return Chapter(title, idea, tuple(boards))


_FIRST = _chapter(
    "lesson", "Lesson", "The rules, one at a time.", [*map(cleandoc, LESSONS.values())]
)
CHAPTERS = (_FIRST,)
# The line that goes with each room, by its name.
IDEAS = {room.name: chapter.idea for chapter in CHAPTERS for room in chapter.boards}
IDEAS |= {room.name: line for room, line in zip(_FIRST.boards, LESSONS, strict=True)}
