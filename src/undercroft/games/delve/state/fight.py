"""A fight as it stands. Saves store it, so its field names are fixed."""

from msgspec import Struct
from msgspec.structs import replace

from undercroft.engine.bounds import Amount, Count, Line
from undercroft.engine.events import Affected, Event
from undercroft.engine.grid import Point
from undercroft.games.delve.content.enemies import ENEMIES, Attack
from undercroft.games.delve.content.terrain import POINTS, Tile
from undercroft.games.delve.state.arena import Arena
from undercroft.games.delve.state.hero import Hero


class Enemy(Struct, gc=False):
    """`marks` are the tiles of the blow that it has wound up; `rest`, the turns that it sits out.

    `beat` is its place in its breed's cycle. `facing` is the step that its shield or charge faces.
    """

    id: Count
    kind: str
    tile: Tile
    hp: Amount
    marks: tuple[Tile, ...] = ()
    rest: Count = 0
    beat: Count = 0
    facing: Amount = 0

    @property
    def attack(self) -> Attack:
        return ENEMIES[self.kind].cycle[self.beat]


class Fight(Struct):
    """`enemies` are the living, in the order in which they act. `turn` counts the turns played.

    `shove_in` is the blows to land until the shove is ready. `ward` is in turns, `guard` in HP.
    Events go to `log`, if there is one: a search keeps none, and is twice as fast for it.
    """

    arena: Arena
    hero: Hero
    enemies: list[Enemy]
    collapse_turn: Count
    turn: Count = 0
    shove_in: Count = 0
    ward: Count = 0
    guard: Count = 0
    scratched: bool = False
    hurt_by: Line = ""
    oil: tuple[Tile, ...] = ()
    fire: tuple[Tile, ...] = ()
    log: list[Event] | None = None

    @property
    def over(self) -> bool:
        return not (self.enemies and self.hero.hp)

    @property
    def places(self) -> list[tuple[str, Point]]:
        """Each enemy's kind, and where it stands."""
        return [(enemy.kind, POINTS[enemy.tile]) for enemy in self.enemies]

    def copy(self) -> "Fight":
        fight = replace(self, hero=replace(self.hero))
        fight.enemies = list(map(replace, self.enemies))
        return fight

    def enemy_at(self, tile: int) -> Enemy | None:
        for enemy in self.enemies:
            if enemy.tile == tile:
                return enemy
        return None

    def is_empty(self, tile: int) -> bool:
        return tile != self.hero.tile and self.enemy_at(tile) is None

    def note(self, event: Event) -> None:
        if self.log is not None:
            self.log.append(event)

    def note_effect(self, enemy: Enemy, how: str) -> None:
        if self.log is not None:
            self.log.append(Affected(enemy.kind, POINTS[enemy.tile], how))
