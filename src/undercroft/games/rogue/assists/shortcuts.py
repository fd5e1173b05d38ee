"""One key for a chore: each shortcut becomes an ordinary command, chosen from what is known."""

from undercroft.engine.commands import Refused
from undercroft.engine.grid import manhattan
from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.rogue.assists import wayfinding
from undercroft.games.rogue.numbers import PACK_SIZE
from undercroft.games.rogue.state.items import Item
from undercroft.games.rogue.state.terrain import GRID, OFFSETS, OPEN
from undercroft.games.rogue.state.world import World


def fight(world: World) -> str:
    """Strike the weakest neighbour, or step toward the nearest enemy."""
    here, enemies = world.hero.tile, {enemy.tile: enemy for enemy in world.enemies_in_sight()}
    if not enemies:
        raise Refused("No enemy is in sight.")
    if beside := [tile for tile in enemies if tile - here in OFFSETS]:
        return GRID.ways[min(beside, key=lambda tile: enemies[tile].hp) - here]
    route = wayfinding.find_route(world, enemies.__contains__) or _toward(world, min(enemies))
    if not route:
        raise Refused("You know of no way to it.")
    return GRID.ways[route[0] - here]


def eat(world: World) -> str:
    """Eat what comes nearest to healing the wound; of two, the smaller."""
    hero, foods = world.hero, world.hero.backpack.pockets["food"]
    if not foods:
        raise Refused("You have no food.")
    best = min(foods, key=lambda food: (abs(hero.max_hp - hero.hp - food.power), food.power))
    return f"use food {foods.index(best) + 1}"


def wield(world: World) -> str:
    """The next thing to do toward holding the best weapon known: make room, fetch it, wield it."""
    backpack, here = world.hero.backpack, world.hero.tile
    weapons = backpack.pockets["weapon"]
    if carried := _better_carried(world):
        return f"use weapon {weapons.index(carried) + 1}"
    tile = _better_lying(world)
    if tile is None:
        raise Refused("You know of no better weapon.")
    if len(weapons) == PACK_SIZE:
        spare = [index for index in range(PACK_SIZE) if index != backpack.wielded]
        return f"drop weapon {min(spare, key=lambda index: weapons[index].power) + 1}"
    if tile == here:  # only a step onto it picks it up
        ways = [way for way, offset in GRID.steps.items() if OPEN[world.level.known[here + offset]]]
        return max(ways, key=lambda way: world.level.known[here + GRID.steps[way]] == FLOOR)
    return _travel(tile)


def travel(world: World, goal: int) -> str:
    """A place can be seen before any way to it is. Then go where that way most likely starts."""
    cut_off = OPEN[world.level.known[goal]] and goal != world.hero.tile
    if cut_off and not wayfinding.find_route(world, goal.__eq__):
        goal = (_toward(world, goal) or [goal])[-1]
    return _travel(goal)


def advice(world: World) -> str | None:
    if carried := _better_carried(world):
        return f"You carry a better weapon, {carried.phrase}. Wield it with {{wield}}."
    room = PACK_SIZE - len(world.hero.backpack.pockets["weapon"])
    if room <= 1 and (tile := _better_lying(world)) is not None:
        then = "Fetch it" if room else "Make room"
        return (
            f"A better weapon lies about, {world.level.items[tile].phrase}. {then} with {{wield}}."
        )
    return None


def _better_carried(world: World) -> Item | None:
    backpack = world.hero.backpack
    best = max(backpack.pockets["weapon"], key=lambda weapon: weapon.power, default=None)
    return best if best and best.power > backpack.weapon_damage else None


def _better_lying(world: World) -> int | None:
    powers = {
        tile: item.power
        for tile, item in sorted(world.level.known_items().items())
        if item.kind == "weapon" and item.power > world.hero.backpack.weapon_damage
    }
    return max(powers, key=powers.__getitem__, default=None)


def _toward(world: World, goal: int) -> list[int]:
    """The route to whichever edge of the known map is nearest to a tile, or none."""
    known, search = world.level.known, wayfinding.search_known(world)
    edges = [tile for tile in search if wayfinding.borders_unknown(known, tile)]
    edges.sort(key=lambda tile: manhattan(GRID.points[tile], GRID.points[goal]))
    return search.route(edges[0]) if edges else []


def _travel(tile: int) -> str:
    return "travel {} {}".format(*GRID.points[tile])
