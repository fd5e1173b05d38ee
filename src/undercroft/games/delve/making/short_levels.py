"""Dealing a level of three rooms: the landing, and two fights that you open from their middles."""

from undercroft.engine.dice import Dice
from undercroft.games.delve.making import layouts, packs, prizes, rooms
from undercroft.games.delve.making.fairness import is_fair
from undercroft.games.delve.making.spots import bare_spots, shop_spots
from undercroft.games.delve.ruleset import RoomPlan, Ruleset
from undercroft.games.delve.state.level import Level, Loot, Room
from undercroft.games.dungeon.terrain import EXIT, FLOOR
from undercroft.games.fight.state.fight import opening
from undercroft.games.fight.terrain import GRID, gap

# In a row, or round a corner.
_PLANS = [
    RoomPlan(cells, links=((0, 1), (1, 2)), before_lock=(0,))
    for cells in (((0, 0), (1, 0), (2, 0)), ((0, 0), (0, 1), (1, 1)), ((0, 0), (1, 0), (1, 1)))
]
_NEAREST, _FARTHEST = 2, 3  # steps from the middle, for a sleeper
_DEALS = 12  # of a pack's places, before it loses an enemy


def short_level(rules: Ruleset, seed: str, depth: int, stairs: str) -> tuple[Level, int]:
    """A level, and the tile on which you start it."""
    dice, way = Dice.seeded(seed, rules.difficulty.name, depth), rules.stairs.get(stairs)
    shapes = list(rules.layouts)
    dice.shuffle(shapes)
    throne = rules.throne_at(seed, depth) if rules.has_boss(depth) else None
    floors = [layouts.BARE, shapes[0], throne.layout if throne else shapes[1]]
    level = rooms.dig(dice, dice.choice(_PLANS), floors, rules.act_at(depth).terrain)
    landing, first, last = level.rooms
    level.terrain[_spots(level, last, dice)[0]] = EXIT

    new = rules.floors[depth - 1].new
    _post(rules, level, first, packs.pack_with(rules, dice, depth, new[::2]), dice)
    if throne:
        last.kind = "boss"
        _post(rules, level, last, packs.boss_pack(rules, dice, throne), dice)
    else:
        more = way.more_enemies if way else 0
        _post(rules, level, last, packs.pack_with(rules, dice, depth, new[1::2], more), dice)

    hoard = prizes.hoard(rules, dice, depth) if way and way.hoard else []
    _lay(level, _spots(level, first, dice), hoard or prizes.prize(rules, dice, depth, 0))
    _lay(level, _spots(level, last, dice), [prizes.gold(rules, dice, depth, 2 if throne else 1)])
    if way and way.shop:
        landing.kind = "shop"
        _lay(level, shop_spots(landing), prizes.wares(rules, dice, seed, depth))
    return level, _spots(level, landing, dice)[0]


def _post(rules: Ruleset, level: Level, room: Room, pack: list[str], dice: Dice) -> None:
    """Its places are dealt again until a new hero could open the fight unhurt."""
    middle, corner, floor = level.middle_of(room), GRID.tile(room.x, room.y), level.floor_of(room)
    bare = [tile for tile in room.tiles() if level.terrain[tile] == FLOOR]
    places = [tile for tile in bare if _NEAREST <= gap(tile, middle) <= _FARTHEST]
    for size in range(len(pack), 0, -1):
        for _ in range(_DEALS):
            dice.shuffle(places)
            room.pack = list(zip(places, pack[:size], strict=False))
            if is_fair(opening(rules, corner, floor, rules.new_hero(middle), room.pack)):
                return


def _spots(level: Level, room: Room, dice: Dice) -> list[int]:
    middle = level.middle_of(room)
    return [tile for tile in bare_spots(level, room, dice) if tile != middle]


def _lay(level: Level, spots: list[int], loot: list[Loot]) -> None:
    level.loot.update(zip(spots, loot, strict=False))
