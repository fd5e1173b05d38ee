"""The eight ways to turn a room round, or over."""

from itertools import product
from typing import NamedTuple

from undercroft.engine.grid import DIRECTIONS, Point
from undercroft.games.fight.terrain import GRID, POINTS
from undercroft.games.tactics.rooms.room import CORNER, Room, ground_of, on_ground

_WAYS = {step: way for way, step in DIRECTIONS.items()}


class Turning(NamedTuple):
    """The room is mirrored `across` and `down`, and then its rows may become its `columns`."""

    across: bool
    down: bool
    columns: bool

    def room(self, room: Room) -> Room:
        """Wherever on the map it lay, it is now in the corner."""
        ground, corner = ground_of(room.fight), room.fight.arena.corner
        right, bottom = len(ground[0]) - 1, len(ground) - 1

        def place(tile: int) -> int:
            x, y = POINTS[tile - corner]
            return CORNER + GRID.tile(*self._point(x - right * self.across, y - bottom * self.down))

        ground = [row[::-1] if self.across else row for row in ground[:: -1 if self.down else 1]]
        if self.columns:
            ground = ["".join(column) for column in zip(*ground, strict=True)]
        fight = on_ground(room.fight, ground)
        fight.hero.tile = place(fight.hero.tile)
        for enemy in fight.enemies:
            enemy.tile, enemy.marks = place(enemy.tile), tuple(map(place, enemy.marks))
            enemy.facing = enemy.facing and GRID.steps[self.move(GRID.ways[enemy.facing])]
        return Room(fight, room.turns)

    def move(self, move: str) -> str:
        *verb, way = move.split()
        return " ".join([*verb, _WAYS[self._point(*DIRECTIONS[way])] if way in DIRECTIONS else way])

    def _point(self, x: int, y: int) -> Point:
        x, y = -x if self.across else x, -y if self.down else y
        return (y, x) if self.columns else (x, y)


TURNINGS = [Turning(*flips) for flips in product((False, True), repeat=3)]
UNTURNED = TURNINGS[0]
