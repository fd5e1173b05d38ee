"""The third part of a turn: each enemy does one thing."""

from functools import cache

from undercroft.engine.events import Attacked, Healed, Marked
from undercroft.games.fight.enemies import Attack, Breed
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import OFFSETS, POINTS, gap, heading
from undercroft.games.fight.turns.cycles import next_beat
from undercroft.games.fight.turns.enemy_steps import next_step
from undercroft.games.fight.turns.harm import hurt_you, move, move_you
from undercroft.games.fight.turns.shapes import covered


@cache
def _jab(damage: int) -> Attack:
    return Attack("beside", damage, quick=True)


def attack_on(fight: Fight, enemy: Enemy, you: int) -> Attack | None:
    """The attack that an enemy would make, if you were on that tile."""
    if you - enemy.tile in OFFSETS and enemy.breed.jabs:
        return _jab(fight.rules.jab_damage)
    attack = enemy.attack
    if len(fight.enemies) == 1 and _must_come_round(fight, enemy, you):
        return None
    return attack if covered(fight.arena, attack, enemy.tile, you) else None


def _must_come_round(fight: Fight, last: Enemy, you: int) -> bool:
    """The last shooter holds its fire while you would have to walk round something to reach it."""
    if not last.breed.comes_round:
        return False
    walk = fight.arena.distances(you, fight.arena.safe_floor)
    return walk.get(last.tile, 0) > gap(last.tile, you)


def act(fight: Fight, enemy: Enemy) -> str:
    """Gives the word for what it did."""
    if enemy.rest:
        enemy.rest -= 1
        return "recover"
    breed, you = enemy.breed, fight.hero.tile
    attack, deed = attack_on(fight, enemy, you), "move"
    if attack and attack.quick:
        _strike(fight, enemy, attack)
        deed = "strike"
    elif attack:
        _wind_up(fight, enemy, attack)
        deed = "wind"
    elif breed.heals and (patient := _patient(fight, enemy)):
        _heal(fight, patient, breed.heals, enemy.kind)
        deed = "heal"
    elif breed.blinks_every and (tile := _blink_tile(fight, enemy, breed)):
        move(fight, enemy, tile, "blink")
        deed = "blink"
    elif tile := next_step(fight, enemy, breed):
        move(fight, enemy, tile)
    if breed.shield:
        enemy.facing = heading(enemy.tile, you)
    if (breed.second_phase or len(breed.attacks) > 1) and enemy.hp:
        is_kept_off = deed == "move" and fight.rules.lone_boss_hurries and len(fight.enemies) == 1
        if enemy.attack.quick or is_kept_off:
            next_beat(fight, enemy)  # hit or miss, or keeping away would stop the cycle
    return deed


def _strike(fight: Fight, enemy: Enemy, attack: Attack) -> None:
    hero = fight.hero
    fight.note(Attacked(enemy.kind, POINTS[enemy.tile], POINTS[hero.tile], attack.damage))
    lost = hurt_you(fight, attack.damage, enemy.kind)
    if not enemy.hp:  # a boon has answered the wound
        return
    if attack.effect == "drain":
        _heal(fight, enemy, lost, enemy.kind)
    elif attack.effect == "pull":
        step = heading(hero.tile, enemy.tile)
        while hero.hp and (to := hero.tile + step) in fight.arena.floor and fight.is_empty(to):
            move_you(fight, to, "pull")
    for react in hero.powers.when["struck"]:
        react(fight, enemy)


def _wind_up(fight: Fight, enemy: Enemy, attack: Attack) -> None:
    enemy.marks = covered(fight.arena, attack, enemy.tile, fight.hero.tile)
    if attack.effect == "charge":
        enemy.facing = heading(enemy.tile, fight.hero.tile)
    if fight.log is not None:
        tiles = tuple(POINTS[tile] for tile in enemy.marks)
        fight.note(Marked(enemy.kind, POINTS[enemy.tile], tiles, attack.damage))


def _wound(enemy: Enemy) -> int:
    return max(0, enemy.breed.hp - enemy.hp)


def _patient(fight: Fight, healer: Enemy) -> Enemy | None:
    wounded = [enemy for enemy in fight.enemies if enemy is not healer and _wound(enemy)]
    return max(wounded, key=_wound, default=None)


def _heal(fight: Fight, enemy: Enemy, amount: int, by: str) -> None:
    if amount := min(amount, _wound(enemy)):
        enemy.hp += amount
        fight.note(Healed(enemy.kind, POINTS[enemy.tile], amount, by))


def _blink_tile(fight: Fight, enemy: Enemy, breed: Breed) -> int | None:
    """The tile behind you, if this is the turn for it and nobody is there."""
    behind = fight.hero.tile + heading(enemy.tile, fight.hero.tile)
    due = (fight.turn + 1) % breed.blinks_every == 0
    ground = fight.arena.air if breed.flies else fight.arena.floor
    return behind if due and behind in ground and fight.is_empty(behind) else None
