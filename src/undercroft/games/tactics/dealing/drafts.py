"""A room thrown together at random. Few are worth keeping."""

from msgspec import Struct

from undercroft.engine.dice import Dice
from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.terrain import GRID, OFFSETS, OIL, PILLAR, PIT, SPIKES, WATER
from undercroft.games.fight.turns import enemy_moves
from undercroft.games.tactics.rooms.room import CORNER, laid_out


class Recipe(Struct, frozen=True, kw_only=True):
    """What a draft is made of, each thing by its weight. "" is no item, and FLOOR no terrain."""

    sizes: tuple[tuple[int, int], ...]
    enemies: tuple[int, ...]
    kinds: dict[str, int]
    terrain: dict[int, int]
    weapons: dict[str, int]
    items: dict[str, int]


USUAL = Recipe(
    sizes=((4, 4), (5, 4), (5, 4), (5, 5), (6, 4), (5, 3)),
    enemies=(2, 3, 3, 3, 4),
    kinds={
        "zombie": 8, "archer": 8, "bloat": 6, "ogre": 5, "boar": 8, "knight": 5,
        "snake-mage": 3, "bomber": 3, "lancer": 2,
    },
    terrain={FLOOR: 3, PIT: 5, WATER: 3, OIL: 3, SPIKES: 2},
    weapons={"sword": 8, "spear": 1, "axe": 1, "hammer": 1, "rapier": 1},
    items={"": 24, "bomb": 1, "hook": 1, "blink": 1, "swap": 2, "horn": 1},
)  # fmt: skip


def draft(dice: Dice, recipe: Recipe) -> Fight:
    width, height = dice.choice(recipe.sizes)
    cells = {CORNER + GRID.tile(x, y): FLOOR for y in range(height) for x in range(width)}
    cell = dice.weighted(recipe.terrain)
    for tile in _patch(dice, cells, dice.between(3, 6) if cell in (WATER, OIL) else 1):
        cells[tile] = cell
    for extra in (cell if cell in (PIT, SPIKES) else PILLAR, PILLAR):
        if dice.chance(40):
            cells[dice.choice(list(cells))] = extra
    free = [tile for tile, cell in cells.items() if cell in (FLOOR, WATER, OIL)]
    dice.shuffle(free)
    pack = [
        (tile, dice.weighted(recipe.kinds)) for tile in free[1 : 1 + dice.choice(recipe.enemies)]
    ]
    ground = bytes(cells.values()).decode()
    rows = [ground[start : start + width] for start in range(0, len(ground), width)]
    fight = laid_out(rows, free[0], sorted(pack))
    fight.hero.weapon = dice.weighted(recipe.weapons)
    fight.hero.belt = tuple(filter(None, [dice.weighted(recipe.items)]))
    for enemy in fight.enemies:
        enemy.hp = dice.between(2, min(5, enemy.hp))
        attack = enemy_moves.attack_on(fight, enemy, fight.hero.tile)
        if attack and not attack.quick:
            enemy_moves.act(fight, enemy)
    return fight


def _patch(dice: Dice, cells: dict[int, int], size: int) -> list[int]:
    """Tiles that touch each other."""
    patch = [dice.choice(list(cells))]
    while len(patch) < size:
        tile = dice.choice(patch) + dice.choice(OFFSETS)
        if tile in cells and tile not in patch:
            patch.append(tile)
    return patch
