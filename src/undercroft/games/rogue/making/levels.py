"""A whole level from its seed: dug, locked, and stocked with items and enemies."""

from undercroft.engine.dealer import repeatable
from undercroft.engine.dice import Dice
from undercroft.games.rogue import numbers
from undercroft.games.rogue.making.locks import hide_keys, lock_doors
from undercroft.games.rogue.making.rooms import Layout, dig
from undercroft.games.rogue.state.enemies import Enemy, spawn
from undercroft.games.rogue.state.hero import new_hero
from undercroft.games.rogue.state.items import Item, roll_item
from undercroft.games.rogue.state.level import Level
from undercroft.games.rogue.state.terrain import Room, beside_doorway
from undercroft.games.rogue.state.world import World


def level_seeds(seed: str) -> list[int]:
    dice = Dice.seeded(seed, "rogue levels")
    return [dice.below(2**32) for _ in range(numbers.LAST_DEPTH)]


def item_count(depth: int, modifier: int) -> int:
    plenty = 2 * numbers.NORMAL - modifier
    return _rounded(numbers.ITEMS - depth / numbers.DEPTHS_PER_ITEM_FEWER, plenty)


def enemy_count(depth: int, modifier: int) -> int:
    return _rounded(numbers.ENEMIES + depth / numbers.DEPTHS_PER_ENEMY_MORE, modifier)


@repeatable
def generate(seed: int, depth: int, modifier: int) -> tuple[Level, int]:
    """A level and its start. The modifier only lengthens or shortens the same two lists."""
    dice = Dice.seeded(seed, depth)
    locked = depth >= numbers.FIRST_LOCKED_DEPTH
    layout = dig(dice, needs_gate=locked)
    doors = lock_doors(layout, depth, dice) if locked else {}
    items = {tile: Item("key", colour) for tile, colour in hide_keys(layout, doors, dice).items()}

    taken = {layout.start, layout.exit, *items}
    free = {room: [t for t in room.floor() if t not in taken] for room in layout.rooms}
    items.update(_scatter_items(free, depth, dice)[: item_count(depth, modifier)])
    enemies = _place_enemies(layout, free, depth, enemy_count(depth, modifier), dice)
    mimics = [enemy for enemy, disguise in enemies if disguise]
    items.update((enemy.tile, disguise) for enemy, disguise in enemies if disguise)
    in_the_open = [enemy for enemy, disguise in enemies if not disguise]
    return Level(layout.terrain, layout.rooms, doors, items, in_the_open, mimics), layout.start


def _rounded(count: float, percent: int) -> int:
    return int(count * percent / 100 + 0.5)


def _scatter_items(free: dict[Room, list[int]], depth: int, dice: Dice) -> list[tuple[int, Item]]:
    """As many as the easiest level holds, so that what is rolled next is always the same."""
    items = []
    for _ in range(item_count(depth, numbers.EASIEST)):
        tiles = dice.choice([tiles for tiles in free.values() if tiles])
        item = roll_item(dice.weighted(numbers.ITEM_ODDS), depth, dice)
        items.append((tiles.pop(dice.below(len(tiles))), item))
    return items


def _place_enemies(
    layout: Layout, free: dict[Room, list[int]], depth: int, count: int, dice: Dice
) -> list[tuple[Enemy, Item | None]]:
    """Enemies with their disguises, dealt round the rooms like cards so that none is a den."""
    odds = {
        kind: stats.odds
        for kind, stats in numbers.ENEMY_STATS.items()
        if stats.first_depth <= depth
    }
    mimics_left = min(depth // numbers.DEPTHS_PER_MIMIC + 1, numbers.MOST_MIMICS)
    undealt: list[list[int]] = []
    placed: list[tuple[Enemy, Item | None]] = []
    for _ in range(count):
        undealt = undealt or [t for room, t in free.items() if t and not room.holds(layout.start)]
        tiles = undealt.pop(dice.below(len(undealt)))
        wants_mimic = mimics_left and dice.chance(numbers.MIMIC_CHANCE)
        lairs = [t for t in tiles if not beside_doorway(layout.terrain, t)] if wants_mimic else []
        tile = dice.choice(lairs or tiles)
        tiles.remove(tile)
        if lairs:
            mimics_left -= 1
            disguise = roll_item(dice.weighted(numbers.DISGUISE_ODDS), depth, dice)
            placed.append((spawn("mimic", tile, depth), disguise))
        else:
            placed.append((spawn(dice.weighted(odds), tile, depth), None))
    return placed


def new_world(seed: str) -> World:
    seeds = level_seeds(seed)
    level, start = generate(seeds[0], 1, numbers.NORMAL)
    level.see_from(start)
    welcome = (
        f"Welcome to the undercroft. Find the exit of each of its {numbers.LAST_DEPTH} levels."
    )
    return World(seeds, Dice.seeded(seed, "rogue play"), level, new_hero(start), messages=[welcome])
