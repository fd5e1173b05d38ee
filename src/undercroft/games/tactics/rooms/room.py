"""A room is a fight in progress, and the turns in which to end it."""

from msgspec import Struct
from msgspec.structs import replace

from undercroft.games.dungeon.terrain import FLOOR, HERO_GLYPH
from undercroft.games.fight.boons import BOONS
from undercroft.games.fight.items import FOOD
from undercroft.games.fight.second_rules import SECOND_RULES
from undercroft.games.fight.signatures import SIGNATURES
from undercroft.games.fight.state.fight import Fight, opening
from undercroft.games.fight.state.hero import Hero
from undercroft.games.fight.state.powers import Powers
from undercroft.games.fight.terrain import FIRE, GRID, MINE, POINTS

# A room must be cleared, so nobody yields. It may have any boon that a run of Delve had, but no
# food, which is of no use to someone who may not be hurt.
_ITEMS = {kind: item for kind, item in SECOND_RULES.items.items() if kind != FOOD}
_BOONS = BOONS | SECOND_RULES.boons
HEROES = {
    name: replace(SECOND_RULES, signature=move, items=_ITEMS, boons=_BOONS, last_yields=False)
    for name, move in SIGNATURES.items()
}
HERO = "guard"
RULES = HEROES[HERO]
HP = 20
WEAPON = "sword"
# Inside the walls, so that columns and rows count from 1.
CORNER = GRID.tile(1, 1)

LONGEST_SIDE = 11
MOST_TURNS = 6


class Room(Struct, frozen=True):
    """Its `fight` is never played on: only copies are."""

    fight: Fight
    turns: int


def laid_out(ground: list[str], you: int, pack: list[tuple[int, str]]) -> Fight:
    """The guard with a sword, and unhurt enemies that have done nothing yet."""
    hero = Hero(you, HP, HP, WEAPON, (), Powers(RULES))
    bare = [row.translate({FIRE: FLOOR, MINE: FLOOR}) for row in ground]
    fight = opening(RULES, CORNER, bare, hero, pack)
    cells = list(zip(fight.arena.cells, "".join(ground).encode(), strict=True))
    fight.fire, fight.mines = (tuple(t for t, cell in cells if cell == c) for c in (FIRE, MINE))
    return fight


def on_ground(fight: Fight, ground: list[str]) -> Fight:
    """The same creatures on other ground."""
    fight = fight.copy()
    lay(fight, ground)
    return fight


def lay(fight: Fight, ground: list[str]) -> None:
    laid = laid_out(ground, fight.hero.tile, [])
    fight.arena, fight.oil, fight.fire, fight.mines = laid.arena, laid.oil, laid.fire, laid.mines


def hero_of(signature: object) -> str:
    """By the name of the signature move."""
    return next((name for name, move in SIGNATURES.items() if move.name == signature), HERO)


def ground_of(fight: Fight) -> list[str]:
    """With its oil, fire and mines."""
    return _rows(fight, {})


def map_of(fight: Fight) -> list[str]:
    """The ground, with everyone on it."""
    glyphs = {enemy.tile: enemy.breed.glyph for enemy in fight.enemies}
    return _rows(fight, glyphs | {fight.hero.tile: HERO_GLYPH})


def _rows(fight: Fight, glyphs: dict[int, str]) -> list[str]:
    rows = [list(row) for row in fight.arena.rows]
    laid = {tile: chr(fight.ground_at(tile)) for tile in (*fight.oil, *fight.fire, *fight.mines)}
    for tile, glyph in (laid | glyphs).items():
        x, y = POINTS[tile - fight.arena.corner]
        rows[y][x] = glyph
    return ["".join(row) for row in rows]
