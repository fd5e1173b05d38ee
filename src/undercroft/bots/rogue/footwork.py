"""Giving ground. Nobody moves and strikes in one turn, so a step out of reach costs nothing."""

from undercroft.bots.rogue.scouting import known_map
from undercroft.engine.frame import Frame
from undercroft.engine.paths import distances, route
from undercroft.games.rogue.terrain import EXIT, GRID, OFFSETS, OPEN


def retreat(frame: Frame, cell: int, limit: int | None = None) -> str | None:
    """A step toward the nearest such map cell, if a way there keeps out of everyone's reach."""
    known = known_map(frame)
    if cell not in known:
        return None
    safe = known.translate(OPEN)
    for other in frame.others:
        for offset in (0, *OFFSETS):
            safe[GRID.tile(other.x, other.y) + offset] = False
    if EXIT in known:
        safe[known.index(EXIT)] &= cell == EXIT
    here = GRID.tile(*frame.you)
    found = distances(here, safe, OFFSETS, limit)
    goal = next((tile for tile in found if known[tile] == cell and tile != here), None)
    return None if goal is None else GRID.ways[route(goal, found, OFFSETS)[0] - here]
