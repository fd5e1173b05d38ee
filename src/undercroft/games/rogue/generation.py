"""A whole level from its seed: dug, locked, and stocked with items and enemies."""

from undercroft.engine.dice import Dice
from undercroft.games.rogue import rules, tables
from undercroft.games.rogue.dungeon import Dungeon, dig
from undercroft.games.rogue.enemies import Enemy, spawn
from undercroft.games.rogue.items import Item, roll_item
from undercroft.games.rogue.level import Level
from undercroft.games.rogue.locks import hide_keys, lock_doors
from undercroft.games.rogue.terrain import Room, beside_doorway


def level_seeds(seed: str) -> list[int]:
    dice = Dice.seeded(seed, "rogue levels")
    return [dice.below(2**32) for _ in range(rules.LAST_DEPTH)]


def item_count(depth: int, modifier: int) -> int:
    plenty = 2 * rules.NORMAL - modifier
    return _rounded(tables.ITEMS - depth / tables.DEPTHS_PER_ITEM_FEWER, plenty)


def enemy_count(depth: int, modifier: int) -> int:
    return _rounded(tables.ENEMIES + depth / tables.DEPTHS_PER_ENEMY_MORE, modifier)


def generate(seed: int, depth: int, modifier: int) -> tuple[Level, int]:
    """A level and its start. The modifier only lengthens or shortens the same two lists."""
    dice = Dice.seeded(seed, depth)
    locked = depth >= rules.FIRST_LOCKED_DEPTH
    dungeon = dig(dice, needs_gate=locked)
    doors = lock_doors(dungeon, depth, dice) if locked else {}
    items = {tile: Item("key", colour) for tile, colour in hide_keys(dungeon, doors, dice).items()}

    taken = {dungeon.start, dungeon.exit, *items}
    free = {room: [t for t in room.floor() if t not in taken] for room in dungeon.rooms}
    items.update(_scatter_items(free, depth, dice)[: item_count(depth, modifier)])
    enemies = _place_enemies(dungeon, free, depth, enemy_count(depth, modifier), dice)
    mimics = [enemy for enemy, disguise in enemies if disguise]
    items.update((enemy.tile, disguise) for enemy, disguise in enemies if disguise)
    in_the_open = [enemy for enemy, disguise in enemies if not disguise]
    return Level(dungeon.terrain, dungeon.rooms, doors, items, in_the_open, mimics), dungeon.start


def _rounded(count: float, percent: int) -> int:
    return int(count * percent / 100 + 0.5)


def _scatter_items(free: dict[Room, list[int]], depth: int, dice: Dice) -> list[tuple[int, Item]]:
    """As many as the easiest level holds, so that what is rolled next is always the same."""
    items = []
    for _ in range(item_count(depth, rules.EASIEST)):
        tiles = dice.choice([tiles for tiles in free.values() if tiles])
        item = roll_item(dice.weighted(rules.ITEM_ODDS), depth, dice)
        items.append((tiles.pop(dice.below(len(tiles))), item))
    return items


def _place_enemies(
    dungeon: Dungeon, free: dict[Room, list[int]], depth: int, count: int, dice: Dice
) -> list[tuple[Enemy, Item | None]]:
    """Enemies with their disguises, dealt round the rooms like cards so that none is a den."""
    odds = {kind: breed.odds for kind, breed in tables.BREEDS.items() if breed.first_depth <= depth}
    mimics_left = min(depth // rules.DEPTHS_PER_MIMIC + 1, rules.MOST_MIMICS)
    undealt: list[list[int]] = []
    placed: list[tuple[Enemy, Item | None]] = []
    for _ in range(count):
        undealt = undealt or [t for room, t in free.items() if t and not room.holds(dungeon.start)]
        tiles = undealt.pop(dice.below(len(undealt)))
        wants_mimic = mimics_left and dice.chance(rules.MIMIC_CHANCE)
        lairs = [t for t in tiles if not beside_doorway(dungeon.terrain, t)] if wants_mimic else []
        tile = dice.choice(lairs or tiles)
        tiles.remove(tile)
        if lairs:
            mimics_left -= 1
            disguise = roll_item(dice.weighted(rules.DISGUISE_ODDS), depth, dice)
            placed.append((spawn("mimic", tile, depth), disguise))
        else:
            placed.append((spawn(dice.weighted(odds), tile, depth), None))
    return placed
