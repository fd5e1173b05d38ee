"""Where an enemy steps. Each way to move ranks the steps, and the first that is free is taken."""

from collections.abc import Callable
from functools import partial

from undercroft.games.delve.content.enemies import Breed
from undercroft.games.delve.content.terrain import DIAGONALS, OFFSETS, POINTS
from undercroft.games.delve.fight.shapes import covered
from undercroft.games.delve.state.arena import Arena
from undercroft.games.delve.state.fight import Enemy, Fight

# A tile to step on, and the tile that it is a step toward. Both must be free.
Steps = list[tuple[int, int]]
_FAR = 99


def next_step(fight: Fight, enemy: Enemy, breed: Breed) -> int | None:
    arena, you = fight.arena, fight.hero.tile
    key = breed, enemy.tile, you
    steps = arena.steps.get(key)
    if steps is None:
        steps = arena.steps[key] = _WAYS[breed.moves](arena, breed, enemy.tile, you)
    taken = [other.tile for other in fight.enemies]
    for tile, goal in steps:
        if tile not in taken and goal not in taken:
            return tile
    return None


def _walk(arena: Arena, breed: Breed, start: int, you: int) -> Steps:
    """It crosses spikes only if there is no way around them."""
    if breed.flies:
        return _surround(arena, arena.air, start, you)
    return _surround(arena, arena.safe_floor, start, you) or _surround(
        arena, arena.floor, start, you
    )


def _surround(arena: Arena, ground: frozenset[int], start: int, you: int) -> Steps:
    """To the nearest free tile beside you, so that a pack surrounds you and does not queue."""
    ranked = []
    for goal in (you + step for step in OFFSETS if you + step in ground):
        far = arena.distances(goal, ground)
        for tile in (start + step for step in OFFSETS):
            if tile != you and far.get(tile, _FAR) < far.get(start, _FAR):
                ranked.append((far[tile], _span(tile, you), tile, goal))
    return [(tile, goal) for *_, tile, goal in sorted(ranked)]


def _aim(steps: tuple[int, ...], arena: Arena, breed: Breed, start: int, you: int) -> Steps:
    """Never farther off; if it can, to where its attack reaches you, or nearer to such a line."""
    far, ranked = arena.distances(you, arena.air if breed.flies else arena.floor), []
    for tile in (start + step for step in steps):
        if 0 < far.get(tile, _FAR) <= far.get(start, 0):
            no_line = not covered(arena, breed.attacks[0], tile, you)
            ranked.append((tile in arena.spikes, no_line, far[tile], -_span(tile, you), tile))
    return [(tile, tile) for *_, tile in sorted(ranked)]


def _span(a: int, b: int) -> int:
    """Of tiles that are equally many steps off, this is greatest for those in a straight line."""
    return max(abs(POINTS[a][0] - POINTS[b][0]), abs(POINTS[a][1] - POINTS[b][1]))


_WAYS: dict[str, Callable[[Arena, Breed, int, int], Steps]] = {
    "walk": _walk,
    "aim": partial(_aim, OFFSETS),
    "slant": partial(_aim, DIAGONALS),
}
