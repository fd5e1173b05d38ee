"""What each item does. An item's `targets` are the tiles that it would act on: none, no use."""

from collections.abc import Callable

from undercroft.engine.events import YOU, Affected, Built, Healed, Used
from undercroft.games.fight.items import FOOD, Item
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.state.hero import Hero
from undercroft.games.fight.terrain import (
    ALL_ROUND,
    GRID,
    OFFSETS,
    POINTS,
    clockwise,
    heading,
)
from undercroft.games.fight.turns import blows
from undercroft.games.fight.turns.harm import move, move_you, push, slide, stun

Targets = Callable[[Fight, Item, int], list[int]]
Effect = Callable[[Fight, Item, list[int]], None]


def targets(fight: Fight, kind: str, step: int) -> list[int]:
    return _USES[kind][0](fight, fight.rules.items[kind], step)


def use(fight: Fight, slot: int, step: int) -> None:
    hero, kind = fight.hero, fight.hero.belt[slot]
    tiles = targets(fight, kind, step)
    hero.belt = hero.belt[:slot] + hero.belt[slot + 1 :]
    fight.note(Used(kind, POINTS[hero.tile], POINTS[tiles[0] if step else hero.tile]))
    _USES[kind][1](fight, fight.rules.items[kind], tiles)


def nourishment(rules: Rules, hero: Hero) -> int:
    return rules.items[FOOD].amount + hero.powers.food_healing


def _you(fight: Fight, item: Item, step: int) -> list[int]:
    return [fight.hero.tile]


def _you_if_hurt(fight: Fight, item: Item, step: int) -> list[int]:
    return [fight.hero.tile] if fight.hero.hp < fight.hero.max_hp else []


def _enemies_in_line(fight: Fight, item: Item, step: int) -> list[int]:
    return [t for t in fight.arena.ray(fight.hero.tile, step, item.reach) if fight.enemy_at(t)]


def _enemies_in_any_line(fight: Fight, item: Item, step: int) -> list[int]:
    rays = (fight.arena.ray(fight.hero.tile, way, GRID.width) for way in OFFSETS)
    return [tile for ray in rays for tile in reversed(ray) if fight.enemy_at(tile)]


def _first_to_move(fight: Fight, item: Item, step: int) -> list[int]:
    first = _enemies_in_line(fight, item, step)[:1]
    return [enemy.tile for enemy in _standing(fight, first) if not enemy.breed.boss]


def _first_on_floor(fight: Fight, item: Item, step: int) -> list[int]:
    return [tile for tile in _first_to_move(fight, item, step) if tile in fight.arena.floor]


def _end_of_throw(fight: Fight, item: Item, step: int) -> list[int]:
    ray = fight.arena.ray(fight.hero.tile, step, item.reach)
    return _enemies_in_line(fight, item, step)[:1] or ray[-1:]


def _farthest_floor(fight: Fight, item: Item, step: int) -> list[int]:
    return _empty_floor(fight, fight.arena.ray(fight.hero.tile, step, item.reach))[-1:]


def _floor_across(fight: Fight, item: Item, step: int) -> list[int]:
    ahead = fight.hero.tile + step
    return _empty_floor(fight, [ahead, ahead + clockwise(step), ahead - clockwise(step)])


def _empty_floor(fight: Fight, tiles: list[int]) -> list[int]:
    return [tile for tile in tiles if tile in fight.arena.floor and fight.is_empty(tile)]


def _standing(fight: Fight, tiles: list[int]) -> list[Enemy]:
    return [enemy for tile in tiles if (enemy := fight.enemy_at(tile))]


def _eat(fight: Fight, item: Item, tiles: list[int]) -> None:
    hero = fight.hero
    fight.note(Healed(YOU, POINTS[hero.tile], hero.heal(nourishment(fight.rules, hero)), FOOD))


def _explode(fight: Fight, item: Item, tiles: list[int]) -> None:
    blast = [t for step in (0, *ALL_ROUND) if (t := tiles[0] + step) in fight.arena.air]
    blows.land(fight, "bomb", tiles[0], fight.arena.with_pools(blast), item.amount, item.amount)


def _freeze(fight: Fight, item: Item, tiles: list[int]) -> None:
    for enemy in _standing(fight, tiles):
        stun(fight, enemy, 1 if enemy.breed.boss else item.amount, "frozen")


def _drag(fight: Fight, item: Item, tiles: list[int]) -> None:
    for enemy in _standing(fight, tiles):
        slide(fight, enemy, heading(enemy.tile, fight.hero.tile), item.reach, "pull")
        stun(fight, enemy, item.amount)


def _blink(fight: Fight, item: Item, tiles: list[int]) -> None:
    move_you(fight, tiles[0], "blink")


def _swap(fight: Fight, item: Item, tiles: list[int]) -> None:
    move(fight, _standing(fight, tiles)[0], fight.hero.tile, "swap")
    move_you(fight, tiles[0], "swap")


def _raise_pillars(fight: Fight, item: Item, tiles: list[int]) -> None:
    fight.arena = fight.arena.with_pillars(tiles)
    fight.oil = tuple(tile for tile in fight.oil if tile not in tiles)
    fight.fire = tuple(tile for tile in fight.fire if tile not in tiles)
    fight.mines = tuple(tile for tile in fight.mines if tile not in tiles)
    for tile in tiles:
        fight.note(Built(POINTS[tile]))


def _ward(fight: Fight, item: Item, tiles: list[int]) -> None:
    fight.ward = item.amount
    fight.note(Affected(YOU, POINTS[tiles[0]], "warded"))


def _blow_away(fight: Fight, item: Item, tiles: list[int]) -> None:
    for enemy in _standing(fight, tiles):
        push(fight, enemy, heading(fight.hero.tile, enemy.tile), item.amount)


_USES: dict[str, tuple[Targets, Effect]] = {
    FOOD: (_you_if_hurt, _eat),
    "bomb": (_end_of_throw, _explode),
    "frost": (_enemies_in_line, _freeze),
    "hook": (_first_to_move, _drag),
    "blink": (_farthest_floor, _blink),
    "swap": (_first_on_floor, _swap),
    "stone": (_floor_across, _raise_pillars),
    "ward": (_you, _ward),
    "horn": (_enemies_in_any_line, _blow_away),
}
