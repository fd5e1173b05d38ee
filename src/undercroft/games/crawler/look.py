"""Look: words for one tile."""

from undercroft.engine.frame import Frame, Other, figure
from undercroft.engine.grid import DIRECTIONS, Point
from undercroft.games.crawler.arena import WALL
from undercroft.games.crawler.entities import KINDS

_TAGS = {
    "prey": "prey",
    "duel": "your equal, so a duel",
    "deadly": "deadly",
    "resting": "still next turn",
    **{way: f"heading {way}" for way in DIRECTIONS},
}


def describe(frame: Frame, at: Point) -> str:
    x, y = at
    if frame.map[y][x] == WALL:
        return "A wall."
    found = [f"You, with {figure(frame, 'hp')} HP."] if at == frame.you else []
    found += [_monster(other) for other in frame.others if (other.x, other.y) == at]
    found += [f"A {thing.name}." for thing in frame.things if (thing.x, thing.y) == at]
    warning = " Danger next turn." if at in frame.marks["danger"] else ""
    return " ".join(found or ["Floor."]) + warning


def _monster(other: Other) -> str:
    tags = ", ".join(_TAGS[tag] for tag in other.tags)
    return f"A {other.kind} with {other.hp} HP: {tags}. {KINDS[other.kind].habit}"
