"""A fight's part of the frame, and the way back from a frame to the fight."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from undercroft.engine.frame import Frame, Other, Slot, Status, Threat, figure, listed
from undercroft.engine.grid import Point
from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.fight.enemies import Breed
from undercroft.games.fight.items import FOOD
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.seeing.words import ASLEEP, SPARED, dies_first, worded
from undercroft.games.fight.state.arena import arena_of
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.state.hero import Hero
from undercroft.games.fight.state.powers import Powers
from undercroft.games.fight.terrain import (
    FIRE,
    GRID,
    MINE,
    OIL,
    POINTS,
    TERRAIN_NAMES,
    steps_within,
)
from undercroft.games.fight.turns import blows, enemy_moves, turn
from undercroft.games.fight.turns.item_use import nourishment

_TRAITS = ("boss", "heavy", "flies", "shield", "summoned")
_FIGURES = (
    "fight_turn",
    "collapse_turn",
    "collapse_in",
    "shove_in",
    "ward",
    "guard",
    "might",
    "scratched",
)
# What lies on the floor is no part of an arena.
_LAID_ON = {
    cell: FLOOR for cell in range(128) if cell in (OIL, FIRE, MINE) or cell not in TERRAIN_NAMES
}


def sleeper(rules: Rules, kind: str, tile: int, ground: int) -> Other:
    breed = rules.enemies[kind]
    return _other(breed, kind, tile, breed.hp, ground, intent="sleep", doing=ASLEEP)


def others(fight: Fight) -> list[Other]:
    pack = [
        _other(
            enemy.breed,
            enemy.kind,
            enemy.tile,
            enemy.hp,
            fight.ground_at(enemy.tile),
            id=enemy.id,
            intent=intent,
            threats=_threats(fight, enemy),
            rest=enemy.rest,
            beat=enemy.beat,
            facing=GRID.ways.get(enemy.facing),
        )
        for enemy, intent in zip(fight.enemies, turn.intents(fight), strict=True)
    ]
    if any(map(dies_first, pack)):
        fates = zip(pack, turn.fates(fight), strict=True)
        pack = [replace(each, doing=SPARED.get(fate)) for each, fate in fates]
    return worded(pack, POINTS[fight.hero.tile])


def forecast(fight: Fight, legal: list[str]) -> dict[str, int]:
    return {move: turn.after(fight, move).hero.hp for move in legal}


def belt(rules: Rules, hero: Hero) -> list[Slot]:
    slots = []
    for number, kind in enumerate(hero.belt, 1):
        item = rules.items[kind]
        amount = nourishment(rules, hero) if kind == FOOD else item.amount
        text = item.words.format(amount=amount, reach=item.reach)
        slots.append(Slot(kind, number, kind, text, amount=amount, aimed=item.reach > 0))
    return slots


def hazards(fight: Fight) -> list[Threat]:
    tiles, damage = blows.collapse(fight)
    both = (
        Threat("fire", fight.rules.fire_damage, _points(fight.fire)),
        Threat("collapse", damage, _points(tiles)),
    )
    return [threat for threat in both if threat.tiles]


def status(rules: Rules, fight: Fight | None) -> Status:
    """The same names in and out of a fight, so that a recording stores only what changes."""
    move = rules.signature
    signature: Status = {"signature": move.name, "signature_reach": move.reach}
    if fight is None:
        return signature | dict.fromkeys(_FIGURES)
    left = max(0, fight.collapse_turn - fight.turn - 1)
    return signature | {
        "fight_turn": fight.turn,
        "collapse_turn": fight.collapse_turn,
        "collapse_in": left if left <= fight.rules.collapse_warning else None,
        "shove_in": fight.shove_in,
        "ward": fight.ward,
        "guard": fight.guard,
        "might": fight.might,
        "scratched": int(fight.scratched),
    }


def rebuilt(rules: Rules, frame: Frame) -> Fight:
    """The fight that a frame shows, to try moves on."""
    room = next(room for room in frame.rooms if room.fighting)
    cells = list("".join(row.ljust(GRID.width) for row in frame.map))
    cells[GRID.tile(*frame.you)] = frame.ground
    for each in frame.others:
        cells[GRID.tile(each.x, each.y)] = each.ground
    rows = GRID.rows("".join(cells))[room.y : room.y + room.height]
    rows = [row[room.x : room.x + room.width] for row in rows]
    corner = GRID.tile(room.x, room.y)
    arena = arena_of(corner, tuple(row.translate(_LAID_ON) for row in rows))
    hero = Hero(
        GRID.tile(*frame.you),
        figure(frame, "hp"),
        figure(frame, "max_hp"),
        str(frame.status["weapon"]),
        tuple(slot.kind for slot in frame.inventory),
        Powers(rules, tuple(listed(frame, "boons"))),
    )
    return Fight(
        arena,
        hero,
        [_enemy(rules, each) for each in frame.others],
        collapse_turn=figure(frame, "collapse_turn"),
        turn=figure(frame, "fight_turn"),
        shove_in=figure(frame, "shove_in"),
        ward=figure(frame, "ward"),
        guard=figure(frame, "guard"),
        scratched=bool(figure(frame, "scratched")),
        oil=tuple(tile for tile in arena.cells if ord(cells[tile]) == OIL),
        fire=tuple(tile for tile in arena.cells if ord(cells[tile]) == FIRE),
        mines=tuple(tile for tile in arena.cells if ord(cells[tile]) == MINE),
        might=figure(frame, "might"),
        rules=rules,
    )


def _other(breed: Breed, kind: str, tile: int, hp: int, ground: int, **more: Any) -> Other:
    tags = [trait for trait in _TRAITS if getattr(breed, trait)]
    tags += ["enraged"] * (more.get("beat", 0) >= len(breed.attacks))
    return Other(kind, *POINTS[tile], hp, breed.hp, chr(ground), tuple(tags), **more)


def _enemy(rules: Rules, seen: Other) -> Enemy:
    marks = tuple(GRID.tile(*at) for t in seen.threats if t.kind == "blow" for at in t.tiles)
    tile, facing = GRID.tile(seen.x, seen.y), GRID.steps.get(seen.facing or "", 0)
    hp, breed = seen.hp or 0, rules.enemies[seen.kind]
    return Enemy(seen.id or 0, seen.kind, tile, hp, marks, seen.rest, seen.beat, facing, breed)


def _threats(fight: Fight, enemy: Enemy) -> tuple[Threat, ...]:
    """Its marked tiles; or else, for each damage, those on which it would strike you at once."""
    if enemy.marks:
        return (Threat("blow", enemy.attack.damage, _points(enemy.marks)),)
    reach: dict[int, list[int]] = {}
    farthest = 0 if enemy.rest else enemy.attack.reach if enemy.attack.quick else 1
    for step in steps_within(farthest):
        if (tile := enemy.tile + step) in fight.arena.floor:
            attack = enemy_moves.attack_on(fight, enemy, tile)
            if attack and attack.quick:
                reach.setdefault(attack.damage, []).append(tile)
    return tuple(Threat("reach", damage, _points(tiles)) for damage, tiles in reach.items())


def _points(tiles: Iterable[int]) -> tuple[Point, ...]:
    return tuple(POINTS[tile] for tile in tiles)
