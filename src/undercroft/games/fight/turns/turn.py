"""A turn of a fight: the moves that you have, and what follows each."""

from functools import cache

from undercroft.engine.events import Affected, Began
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import GRID, POINTS
from undercroft.games.fight.turns import blows, enemy_moves, hero_moves, item_use
from undercroft.games.fight.turns.harm import give_up

_AIMS = {"": 0} | {f" {way}": step for way, step in GRID.steps.items()}
_BLOWS, _OTHERS = Began("blows"), Began("others")
YIELDING_HP = 2
_UNKILLABLE = 1000  # HP


@cache
def meaning(move: str) -> tuple[str, int, int]:
    """Of a legal move: "wait", "step", "use" or "signature", the belt's slot, and the step."""
    first, *rest = words = move.split()
    step = GRID.steps.get(words[-1], 0)
    if first == "use":
        return first, int(rest[0]) - 1, step
    return "signature" if rest else "step" if step else "wait", 0, step


@cache
def _ways(signature: str) -> list[tuple[str, str, int]]:
    return [(way, f"{signature} {way}", step) for way, step in GRID.steps.items()]


def legal(fight: Fight) -> list[str]:
    return moves_without_items(fight) + item_moves(fight)


def is_legal(fight: Fight, command: str) -> bool:
    return command in (item_moves if command.startswith("use") else moves_without_items)(fight)


def moves_without_items(fight: Fight) -> list[str]:
    you, signature, moves = fight.hero.tile, fight.rules.signature, []
    for way, signature_move, step in _ways(signature.name):
        if you + step in fight.arena.floor or fight.enemy_at(you + step):
            moves.append(way)
        if not fight.shove_in and signature.target(fight, step) is not None:
            moves.append(signature_move)
    return [*moves, "wait"]


def aimed_at(fight: Fight, move: str) -> int:
    """The tile to point out for a legal move."""
    verb, _, step = meaning(move)
    target = fight.rules.signature.target(fight, step) if verb == "signature" else None
    return target or fight.hero.tile + step


def item_moves(fight: Fight) -> list[str]:
    return [
        f"use {slot}{aim}"
        for slot, kind in enumerate(fight.hero.belt, 1)
        for aim, step in _AIMS.items()
        if bool(step) == bool(fight.rules.items[kind].reach) and item_use.targets(fight, kind, step)
    ]


def after(fight: Fight, command: str) -> Fight:
    """How a legal move would leave a fight, which is itself left alone."""
    fight = fight.copy()
    play(fight, command)
    return fight


def intents(fight: Fight) -> list[str]:
    """What each enemy does if you wait. One that dies before it can act sits the turn out.

    You live through it here, or a fatal blow would hide the threat of those who come after.
    """
    deeds = play(_unkillable(fight), "wait")
    return ["land" if enemy.marks else deeds.get(enemy.id, "recover") for enemy in fight.enemies]


def fates(fight: Fight) -> list[str]:
    """Whether each enemy "lives", "yields" or "dies" if you wait, as for `intents`."""
    then = _unkillable(fight)
    pack, then.log = then.enemies, []
    play(then, "wait")

    def has_yielded(enemy: Enemy) -> bool:
        return Affected(enemy.kind, POINTS[enemy.tile], "yielded") in (then.log or ())

    return ["lives" if each.hp else "yields" if has_yielded(each) else "dies" for each in pack]


def _unkillable(fight: Fight) -> Fight:
    then = fight.copy()
    then.hero.hp, then.log = _UNKILLABLE, None
    return then


def play(fight: Fight, command: str) -> dict[int, str]:
    """Play the whole turn of a legal move. Gives what each enemy did in its last part, by id."""
    hero, burning, deeds = fight.hero, fight.fire, {}
    verb, slot, step = meaning(command)
    if verb == "step":
        hero_moves.step_or_strike(fight, step)
    elif verb == "signature":
        hero_moves.use_signature(fight, step)
    elif verb == "use":
        item_use.use(fight, slot, step)
    else:
        for react in hero.powers.when["wait"]:
            react(fight, hero)

    if hero.hp and fight.enemies and not _yields(fight):
        fight.note(_BLOWS)
        _land_blows(fight, burning)

    if hero.hp and fight.enemies and not _yields(fight):
        fight.note(_OTHERS)
        for enemy in fight.enemies:
            if enemy.hp and hero.hp:
                deeds[enemy.id] = enemy_moves.act(fight, enemy)
        if hero.hp:
            _yields(fight)

    fight.turn += 1
    if fight.ward:
        fight.ward -= 1
    if not (fight.enemies or fight.scratched):
        for react in hero.powers.when["flawless"]:
            react(fight, hero)
    return deeds


def _yields(fight: Fight) -> bool:
    """One enemy that is light, or nearly dead, is no threat. So the last gives up."""
    if len(fight.enemies) != 1 or not fight.rules.last_yields:
        return False
    last = fight.enemies[0]
    if last.breed.boss or (last.breed.heavy and last.hp > YIELDING_HP):
        return False
    give_up(fight)
    return True


def _land_blows(fight: Fight, burning: tuple[int, ...]) -> None:
    if makers := [enemy for enemy in fight.enemies if enemy.marks]:
        blows.land_wound_up(fight, makers)
    if burning:
        blows.burn(fight, burning)
    if fight.turn + 1 >= fight.collapse_turn:
        tiles, damage = blows.collapse(fight)
        blows.land(fight, "collapse", fight.hero.tile, tiles, damage, damage)
