"""What `show` and `solve` print: rooms as their files, and a room's answers."""

from undercroft.engine.entry import Printout
from undercroft.engine.setup import Setup
from undercroft.engine.text import counted
from undercroft.games.tactics.dealing.runs import rooms_for
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.rooms.room import map_of
from undercroft.games.tactics.rooms.solver import answers
from undercroft.games.tactics.rooms.story import story_of
from undercroft.games.tactics.rooms.themes import THEMES, theme_of
from undercroft.games.tactics.tries import in_words


def show(setup: Setup, depth: int | None) -> list[Printout]:
    rooms = dict(enumerate(rooms_for(setup), 1))
    if depth is not None and depth not in rooms:
        raise ValueError(f"This run has {counted(len(rooms), 'room')}: there is no room {depth}.")
    return [
        Printout(text, {"room": n, "turns": room.turns, "map": map_of(room.fight), "board": text})
        for n, room in rooms.items()
        if depth in (None, n) and (text := written(room))
    ]


def show_solution(text: str) -> Printout:
    room = read_room(text)
    lines, turns = answers(room), counted(room.turns, "turn")
    theme = theme_of(story_of(room, lines[0])) if lines else None
    verdict = ["No answer", "One answer", "Several answers"][len(lines)]
    told = [f"{verdict} in {turns}."]
    for label, line in zip(("Moves", "Or"), lines, strict=False):
        told += ["", f"{label}: {', '.join(line)}", f"{in_words(room, line).capitalize()}."]
    told += ["", THEMES[theme].moral] if theme else []
    data: dict[str, object] = {
        "answers": len(lines),
        "turns": room.turns,
        "moves": lines[0] if lines else [],
        "other": lines[1] if lines[1:] else [],
        "theme": theme,
        "board": written(room),
    }
    return Printout("\n".join(told), data)
