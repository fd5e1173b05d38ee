"""The ladder's chapters: the lessons, and then one for each topic."""

from collections.abc import Iterable
from textwrap import dedent

from undercroft.engine.ladder import BOARD_PREFIX, Chapter, LadderBoard
from undercroft.games.tactics.ladder.lessons import LESSONS
from undercroft.games.tactics.ladder.rooms import ROOMS
from undercroft.games.tactics.ladder.topics import TOPICS
from undercroft.games.tactics.state import FIRST_TRY


def _rooms(key: str, title: str, texts: Iterable[str]) -> tuple[LadderBoard, ...]:
    clean = (dedent(text).strip().replace("/", "\n") for text in texts)
    return tuple(
        LadderBoard(f"{BOARD_PREFIX}{key}-{number}", f"{title} {number}", text, FIRST_TRY)
        for number, text in enumerate(clean, 1)
    )


_LESSONS = _rooms("lesson", "Lesson", LESSONS.values())
CHAPTERS = (
    Chapter("Lessons", "The rules, one at a time.", _LESSONS),
    *(Chapter(t.title, t.idea, _rooms(key, t.title, ROOMS[key])) for key, t in TOPICS.items()),
)
# The line that goes with each room, by its name.
IDEAS = {room.name: chapter.idea for chapter in CHAPTERS for room in chapter.boards}
IDEAS |= {room.name: line for room, line in zip(_LESSONS, LESSONS, strict=True)}
