"""The one path search of a turn, which all enemies share."""

from collections.abc import Sequence

from undercroft.games.rogue.terrain import OFFSETS


class Trail:
    """Steps from the hero to each tile, searched no farther than some enemy has asked."""

    __slots__ = ("_edge", "_reach", "_walkable", "steps")

    def __init__(self, start: int, walkable: Sequence[int]) -> None:
        self.steps = {start: 0}
        self._walkable = walkable
        self._edge = [start]
        self._reach = 0

    def within(self, limit: int, tile: int) -> bool:
        """Whether a tile is so near. If it is, `steps` holds every tile that is as near."""
        steps, walkable = self.steps, self._walkable
        while tile not in steps and self._reach < limit:
            self._reach = reach = self._reach + 1
            ring = []
            for inner in self._edge:
                for offset in OFFSETS:
                    near = inner + offset
                    if walkable[near] and near not in steps:
                        steps[near] = reach
                        ring.append(near)
            self._edge = ring
        return tile in steps and steps[tile] <= limit
