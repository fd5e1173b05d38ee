"""A fight as it stands. Saves store it, so its field names are fixed."""

from msgspec import Struct
from msgspec.structs import replace

from undercroft.engine.bounds import Amount, Count, Line
from undercroft.engine.events import Affected, Event
from undercroft.engine.grid import Point
from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.fight.enemies import Attack, Breed
from undercroft.games.fight.rules import NOT_STORED, Rules
from undercroft.games.fight.state.arena import Arena, arena_of
from undercroft.games.fight.state.hero import Hero
from undercroft.games.fight.terrain import FIRE, MINE, OIL, POINTS, Tile, heading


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
    breed: Breed = NOT_STORED

    @property
    def attack(self) -> Attack:
        return self.breed.cycle[self.beat] if self.beat else self.breed.attacks[0]


class Fight(Struct):
    """`enemies` are the living, in the order in which they act. `turn` counts the turns played.

    `shove_in` is the blows to land until the signature move is ready. `ward` is in turns, and
    `guard` in HP. Your next blow spends your `might`, and deals that much more. Events go to
    `log`, if there is one: a search is twice as fast with none.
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
    mines: tuple[Tile, ...] = ()
    might: Count = 0
    log: list[Event] | None = None
    rules: Rules = NOT_STORED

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

    def ground_at(self, tile: int) -> int:
        if tile in self.mines:
            return MINE
        return FIRE if tile in self.fire else OIL if tile in self.oil else self.arena.cells[tile]

    def is_bare(self, tile: int) -> bool:
        """Whether it is plain floor, with nothing laid on it."""
        return tile in self.arena.floor and self.ground_at(tile) == FLOOR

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


def opening(
    rules: Rules, corner: int, floor: list[str], hero: Hero, pack: list[tuple[int, str]]
) -> Fight:
    """A fight about to begin, on rows of map characters. The pack is tiles and kinds, in order."""
    enemies = []
    for number, (tile, kind) in enumerate(pack, 1):
        breed = rules.enemies[kind]
        facing = heading(tile, hero.tile) if breed.shield else 0
        enemies.append(Enemy(number, kind, tile, breed.hp, facing=facing, breed=breed))
    arena = arena_of(corner, tuple(row.replace(chr(OIL), chr(FLOOR)) for row in floor))
    oil = tuple(tile for tile, c in zip(arena.cells, "".join(floor), strict=True) if ord(c) == OIL)
    boss = any(enemy.breed.boss for enemy in enemies)
    collapse_turn = rules.boss_collapse_turn if boss else rules.collapse_turn
    fight = Fight(
        arena, hero, enemies, collapse_turn, guard=hero.powers.guard, oil=oil, rules=rules
    )
    fight.shove_in = max(0, rules.first_recharge - hero.powers.fewer_blows)
    return fight
