"""A room is a fight in progress, and the turns in which to end it."""

from msgspec import Struct
from msgspec.structs import replace

from undercroft.games.dungeon.terrain import FLOOR, HERO_GLYPH
from undercroft.games.fight.first_rules import FIRST_RULES
from undercroft.games.fight.items import FOOD
from undercroft.games.fight.state.fight import Fight, opening
from undercroft.games.fight.state.hero import Hero
from undercroft.games.fight.state.powers import Powers
from undercroft.games.fight.terrain import FIRE, GRID, POINTS

# Food is of no use to someone who may not be hurt.
RULES = replace(FIRST_RULES, items={k: item for k, item in FIRST_RULES.items.items() if k != FOOD})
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
    """You with a sword, and unhurt enemies that have done nothing yet."""
    hero = Hero(you, HP, HP, WEAPON, (), Powers(RULES))
    fight = opening(
        RULES, CORNER, [row.replace(chr(FIRE), chr(FLOOR)) for row in ground], hero, pack
    )
    cells = zip(fight.arena.cells, "".join(ground), strict=True)
    fight.fire = tuple(tile for tile, cell in cells if ord(cell) == FIRE)
    return fight


def on_ground(fight: Fight, ground: list[str]) -> Fight:
    """The same creatures on other ground."""
    laid, fight = laid_out(ground, fight.hero.tile, []), fight.copy()
    fight.arena, fight.oil, fight.fire = laid.arena, laid.oil, laid.fire
    return fight


def ground_of(fight: Fight) -> list[str]:
    """With its oil and fire."""
    return _rows(fight, {})


def map_of(fight: Fight) -> list[str]:
    """The ground, with everyone on it."""
    glyphs = {enemy.tile: enemy.breed.glyph for enemy in fight.enemies}
    return _rows(fight, glyphs | {fight.hero.tile: HERO_GLYPH})


def _rows(fight: Fight, glyphs: dict[int, str]) -> list[str]:
    rows = [list(row) for row in fight.arena.rows]
    laid = {tile: chr(fight.ground_at(tile)) for tile in (*fight.oil, *fight.fire)}
    for tile, glyph in (laid | glyphs).items():
        x, y = POINTS[tile - fight.arena.corner]
        rows[y][x] = glyph
    return ["".join(row) for row in rows]
