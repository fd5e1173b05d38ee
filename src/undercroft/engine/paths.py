"""Breadth-first search over a flat map whose border cannot be walked on."""

from collections.abc import Iterable, Sequence


def distances(
    start: int, walkable: Sequence[int], offsets: Iterable[int], limit: int | None = None
) -> dict[int, int]:
    """Steps from `start` to each tile within `limit`, nearest first."""
    found = {start: 0}
    edge = [start]
    steps = 0
    while edge and steps != limit:
        steps += 1
        reached = []
        for tile in edge:
            for offset in offsets:
                near = tile + offset
                if walkable[near] and near not in found:
                    found[near] = steps
                    reached.append(near)
        edge = reached
    return found


def route(end: int, found: dict[int, int], offsets: Iterable[int]) -> list[int]:
    """A shortest way to `end` through a result of `distances`, without its start."""
    tiles = []
    while steps := found[end]:
        tiles.append(end)
        end = next(end + offset for offset in offsets if found.get(end + offset) == steps - 1)
    return tiles[::-1]
