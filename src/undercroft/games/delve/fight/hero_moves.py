"""Your step, blow and shove."""

from undercroft.engine.events import YOU, Attacked, Used
from undercroft.games.delve.content.enemies import ENEMIES
from undercroft.games.delve.content.terrain import OFFSETS, POINTS, clockwise, gap
from undercroft.games.delve.content.weapons import WEAPONS
from undercroft.games.delve.fight.harm import break_wind_up, hurt, move_you, push, stun
from undercroft.games.delve.numbers import BLOWS_TO_SHOVE
from undercroft.games.delve.state.fight import Enemy, Fight


def step_or_strike(fight: Fight, step: int) -> None:
    hero = fight.hero
    ahead = hero.tile + step
    if fight.enemy_at(ahead):
        _strike(fight, step, ahead)
        return
    move_you(fight, ahead)
    if WEAPONS[hero.weapon].lunges and hero.hp and fight.enemy_at(ahead + step):
        _strike(fight, step, ahead)


def shove(fight: Fight, step: int) -> None:
    you, powers = fight.hero.tile, fight.hero.powers
    fight.note(Used("shove", POINTS[you], POINTS[you + step]))
    fight.shove_in = BLOWS_TO_SHOVE - powers.fewer_blows_to_shove
    for way in OFFSETS if powers.shove_all_round else (step,):
        if enemy := fight.enemy_at(you + way):
            push(fight, enemy, way, 1 + powers.shove_tiles)
            if not ENEMIES[enemy.kind].boss:
                stun(fight, enemy, powers.shove_daze)


def _strike(fight: Fight, step: int, stepped_at: int) -> None:
    you, weapon = fight.hero.tile, WEAPONS[fight.hero.weapon]
    # The farthest comes first, so that what is knocked back is not struck twice.
    tiles = [you + step * n for n in range(weapon.length, 0, -1)]
    if weapon.wide:
        tiles += [you + step + clockwise(step), you + step - clockwise(step)]
    landed = False
    for enemy in [enemy for tile in tiles if (enemy := fight.enemy_at(tile))]:
        if enemy.facing == -step and ENEMIES[enemy.kind].shield:
            fight.note(Attacked(YOU, POINTS[you], POINTS[enemy.tile], 0))
            fight.note_effect(enemy, "blocked")
        elif enemy.hp:
            landed = True
            _hit(fight, enemy, step, weapon.damage if enemy.tile == stepped_at else weapon.glancing)
    if landed and fight.shove_in:
        fight.shove_in -= 1


def _hit(fight: Fight, enemy: Enemy, step: int, damage: int) -> None:
    hero, breed = fight.hero, ENEMIES[enemy.kind]
    damage = _with_boons(fight, enemy, step, damage)
    fight.note(Attacked(YOU, POINTS[hero.tile], POINTS[enemy.tile], damage))
    hurt(fight, enemy, damage, YOU)
    if not enemy.hp:
        for other in fight.enemies:
            if gap(hero.tile, other.tile) <= hero.powers.kill_staggers:
                _stagger(fight, other)
    elif not breed.boss:
        if hero.powers.blow_interrupts:
            break_wind_up(fight, enemy)
        _stagger(fight, enemy)
        if WEAPONS[hero.weapon].knocks_back:
            push(fight, enemy, step, 1)


def _with_boons(fight: Fight, enemy: Enemy, step: int, damage: int) -> int:
    powers = fight.hero.powers
    if enemy.rest:
        damage += powers.against_resting
    if enemy.hp == ENEMIES[enemy.kind].hp:
        damage += powers.against_unhurt
    if enemy.tile + step not in fight.arena.air:
        damage += powers.against_cornered
    return max(damage, enemy.hp) if enemy.hp <= damage + powers.finishing else damage


def _stagger(fight: Fight, enemy: Enemy) -> None:
    if not (enemy.marks or ENEMIES[enemy.kind].heavy):
        stun(fight, enemy, 1)
