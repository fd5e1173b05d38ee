"""Breadth-first search over a flat map whose border cannot be walked on."""

from collections.abc import Container, Iterator, Sequence


class PathSearch:
    """The steps from `start` to other tiles, searched no farther than someone has asked.

    A way may lead to one of the `dead_ends`, but not through it.
    """

    __slots__ = ("_dead_ends", "_edge", "_offsets", "_reach", "_walkable", "steps")

    def __init__(
        self,
        start: int,
        walkable: Sequence[int],
        offsets: Sequence[int],
        dead_ends: Container[int] = (),
    ) -> None:
        self.steps = {start: 0}
        self._walkable, self._offsets, self._dead_ends = walkable, offsets, dead_ends
        self._edge = [start]
        self._reach = 0

    def widen(self) -> list[int]:
        """The tiles that are one step farther away than any so far."""
        steps, walkable, offsets, ring = self.steps, self._walkable, self._offsets, []
        self._reach = reach = self._reach + 1
        for tile in self._edge:
            for offset in offsets:
                near = tile + offset
                if walkable[near] and near not in steps:
                    steps[near] = reach
                    ring.append(near)
        self._edge = [t for t in ring if t not in self._dead_ends] if self._dead_ends else ring
        return ring

    def __iter__(self) -> Iterator[int]:
        """The tiles not found yet, nearest first."""
        while ring := self.widen():
            yield from ring

    def within(self, limit: int, tile: int) -> bool:
        """Whether a tile is so near. If it is, `steps` holds every tile that is as near."""
        while tile not in self.steps and self._reach < limit:
            self.widen()
        return self.steps.get(tile, limit + 1) <= limit

    def route(self, end: int) -> list[int]:
        """The way by which a tile was found, without the start."""
        tiles = [end]
        order = {tile: n for n, tile in enumerate(self.steps) if tile not in self._dead_ends}
        for _ in range(self.steps[end] - 1):
            beside = [tiles[-1] + offset for offset in self._offsets]
            tiles.append(min(beside, key=lambda tile: order.get(tile, len(self.steps))))
        return tiles[::-1]


def distances(
    start: int, walkable: Sequence[int], offsets: Sequence[int], limit: int | None = None
) -> dict[int, int]:
    """Steps from `start` to each tile within `limit`, nearest first."""
    search = PathSearch(start, walkable, offsets)
    for _ in range(len(walkable) if limit is None else limit):
        if not search.widen():
            break
    return search.steps
