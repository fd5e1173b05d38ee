"""A room thrown together at random, and small changes to one. Few are worth keeping."""

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from undercroft.engine.dice import Dice
from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.terrain import (
    GRID,
    OFFSETS,
    OIL,
    PILLAR,
    PIT,
    POINTS,
    SPIKES,
    WATER,
    gap,
)
from undercroft.games.fight.turns import enemy_moves
from undercroft.games.tactics.dealing.promises import MOST_ENEMIES
from undercroft.games.tactics.rooms.room import CORNER, RULES, WEAPON, laid_out

_SIZES = ((4, 4), (5, 4), (5, 4), (5, 5), (6, 4), (5, 3))
# Each by its weight. These enemies' moves can be worked out from the screen.
_KINDS = {
    "zombie": 8, "archer": 8, "boar": 7, "knight": 6, "ogre": 5,
    "snake-mage": 3, "bomber": 3, "bloat": 2, "lancer": 1,
}  # fmt: skip
_TERRAIN = {PIT: 5, WATER: 3, OIL: 3, SPIKES: 2, PILLAR: 3}
_WEAPONS = {WEAPON: 5, "spear": 1, "axe": 1, "hammer": 1, "rapier": 1}
_BELTS: dict[tuple[str, ...], int] = {(): 15} | {
    (kind,): 1 for kind in ("bomb", "hook", "blink", "swap", "horn")
}
_MOST_HP = 6
_NEAR = 3  # steps from you: an enemy that is farther off spends the turns walking
_PATCHES = (WATER, OIL)


class Draft(Struct, frozen=True):
    """The `ground` is by tile, and the `pack` gives the kind and HP of the enemy on a tile."""

    ground: dict[int, int]
    you: int
    pack: dict[int, tuple[str, int]]
    weapon: str = WEAPON
    belt: tuple[str, ...] = ()

    def fight(self) -> Fight:
        """Whoever can wind up a blow at you has done so."""
        cells, width = bytes(self.ground.values()).decode(), POINTS[max(self.ground)][0]
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        fight = laid_out(rows, self.you, [(tile, self.pack[tile][0]) for tile in sorted(self.pack)])
        fight.hero.weapon, fight.hero.belt = self.weapon, self.belt
        for enemy in fight.enemies:
            enemy.hp = self.pack[enemy.tile][1]
            if (attack := enemy_moves.attack_on(fight, enemy, self.you)) and not attack.quick:
                enemy_moves.act(fight, enemy)
        return fight

    def free_tiles(self, near: int, steps: int) -> list[int]:
        standing = (tile for tile, cell in self.ground.items() if cell in (FLOOR, *_PATCHES))
        return [t for t in standing if t not in (self.you, *self.pack) and gap(t, near) <= steps]

    def barer(self) -> Iterator["Draft"]:
        """With a plain sword, or without one piece of terrain. A pool or a slick is one piece."""
        if self.weapon != WEAPON:
            yield replace(self, weapon=WEAPON)
        tiles = {tile: cell for tile, cell in self.ground.items() if cell != FLOOR}
        patch = [tile for tile, cell in tiles.items() if cell in _PATCHES]
        for piece in filter(None, [patch, *([tile] for tile in tiles if tile not in patch)]):
            yield replace(self, ground=self.ground | dict.fromkeys(piece, FLOOR))


def drafted(dice: Dice) -> Draft:
    width, height = dice.choice(_SIZES)
    ground = {CORNER + GRID.tile(x, y): FLOOR for y in range(height) for x in range(width)}
    draft = Draft(ground, dice.choice([*ground]), {})
    for change in (_new_terrain, _new_gear, *[_add_enemy] * dice.between(2, 3)):
        draft = change(dice, draft)
    return draft


def varied(dice: Dice, draft: Draft) -> Draft:
    return dice.weighted(_CHANGES)(dice, draft)


def _move_you(dice: Dice, draft: Draft) -> Draft:
    return replace(draft, you=dice.choice(draft.free_tiles(draft.you, 2) or [draft.you]))


def _move_enemy(dice: Dice, draft: Draft) -> Draft:
    tile = dice.choice([*draft.pack])
    place = dice.choice(draft.free_tiles(tile, 2) or [tile])
    return replace(draft, pack={place if at == tile else at: e for at, e in draft.pack.items()})


def _change_enemy(dice: Dice, draft: Draft) -> Draft:
    tile = dice.choice([*draft.pack])
    kind = draft.pack[tile][0] if dice.chance(40) else dice.weighted(_KINDS)
    return replace(draft, pack=draft.pack | {tile: _enemy(dice, kind)})


def _add_enemy(dice: Dice, draft: Draft) -> Draft:
    """To a full pack, in place of one."""
    free = draft.free_tiles(draft.you, _NEAR)
    draft = _remove_enemy(dice, draft) if len(draft.pack) == MOST_ENEMIES else draft
    added = {dice.choice(free): _enemy(dice, dice.weighted(_KINDS))} if free else {}
    return replace(draft, pack=draft.pack | added)


def _remove_enemy(dice: Dice, draft: Draft) -> Draft:
    tile = dice.choice([*draft.pack]) if len(draft.pack) > 2 else None
    return replace(draft, pack={at: enemy for at, enemy in draft.pack.items() if at != tile})


def _new_gear(dice: Dice, draft: Draft) -> Draft:
    return replace(draft, weapon=dice.weighted(_WEAPONS), belt=dice.weighted(_BELTS))


def _new_terrain(dice: Dice, draft: Draft) -> Draft:
    """A patch of water or oil, or a pit, spikes or a pillar or two."""
    ground, cell = dict.fromkeys(draft.ground, FLOOR), dice.weighted(_TERRAIN)
    if cell in _PATCHES:
        tiles, size = [dice.choice([*ground])], dice.between(3, 6)
        while len({*tiles}) < size:
            tiles += [t for t in [dice.choice(tiles) + dice.choice(OFFSETS)] if t in ground]
    else:
        free = [tile for tile in ground if tile not in (draft.you, *draft.pack)]
        tiles = [dice.choice(free), dice.choice(free)]
    return replace(draft, ground=ground | dict.fromkeys(tiles, cell))


def _enemy(dice: Dice, kind: str) -> tuple[str, int]:
    return kind, dice.between(2, min(_MOST_HP, RULES.enemies[kind].hp))


_CHANGES: dict[Callable[[Dice, Draft], Draft], int] = {
    _move_you: 2,
    _move_enemy: 4,
    _change_enemy: 4,
    _add_enemy: 4,
    _remove_enemy: 1,
    _new_gear: 2,
    _new_terrain: 3,
}
