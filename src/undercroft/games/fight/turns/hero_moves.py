"""Your step, blow and signature move."""

from msgspec.structs import replace

from undercroft.engine.events import YOU, Attacked, Used
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import ALL_ROUND, POINTS, clockwise
from undercroft.games.fight.turns.harm import hurt, hurt_enemies, move_you, push, stagger


def step_or_strike(fight: Fight, step: int) -> None:
    hero = fight.hero
    ahead = hero.tile + step
    if fight.enemy_at(ahead):
        _strike(fight, step, ahead)
        return
    left = hero.tile
    move_you(fight, ahead)  # first, or a reaction might push an enemy onto that tile
    for react in hero.powers.when["leave"] if hero.hp else ():
        react(fight, replace(hero, tile=left))
    for react in hero.powers.when["move"] if hero.hp else ():
        react(fight, hero)
    if fight.rules.weapons[hero.weapon].lunges and hero.hp and fight.enemy_at(ahead + step):
        _strike(fight, step, ahead)


def use_signature(fight: Fight, step: int) -> None:
    hero, signature = fight.hero, fight.rules.signature
    target = signature.target(fight, step)
    assert target is not None
    fight.note(Used(signature.name, POINTS[hero.tile], POINTS[target]))
    fight.shove_in = max(0, signature.blows - hero.powers.fewer_blows)
    signature.effect(fight, step, target)
    for react in hero.powers.when["flourish"] if hero.hp else ():
        react(fight, hero)


def _strike(fight: Fight, step: int, stepped_at: int) -> None:
    you, weapon = fight.hero.tile, fight.rules.weapons[fight.hero.weapon]
    # The farthest comes first, so that what is knocked back is not struck twice.
    tiles = [you + step * n for n in range(weapon.length, 0, -1)]
    if weapon.wide:
        tiles += [you + step + clockwise(step), you + step - clockwise(step)]
    landed, might, fight.might = False, fight.might, 0
    for enemy in [enemy for tile in tiles if (enemy := fight.enemy_at(tile))]:
        if enemy.facing == -step and enemy.breed.shield:
            fight.note(Attacked(YOU, POINTS[you], POINTS[enemy.tile], 0))
            fight.note_effect(enemy, "blocked")
        elif enemy.hp:
            landed = True
            damage = weapon.damage if enemy.tile == stepped_at else weapon.glancing
            _hit(fight, enemy, step, damage, might)
    if landed and (whirl := fight.hero.powers.whirl):
        hurt_enemies(
            fight, {you + each for each in ALL_ROUND}.difference(tiles), whirl, "whirlwind"
        )
    if landed and fight.shove_in:
        fight.shove_in -= 1


def _hit(fight: Fight, enemy: Enemy, step: int, damage: int, might: int) -> None:
    hero, breed = fight.hero, enemy.breed
    damage = _with_boons(fight, enemy, step, damage + might)
    fight.note(Attacked(YOU, POINTS[hero.tile], POINTS[enemy.tile], damage))
    hurt(fight, enemy, damage, YOU)
    if hero.powers.cleave:
        hurt_enemies(
            fight, [enemy.tile + s for s in ALL_ROUND], hero.powers.cleave + might, "cleave"
        )
    for react in hero.powers.when["blow" if enemy.hp else "killing blow"]:
        react(fight, enemy)
    if enemy.hp and not breed.boss:
        stagger(fight, enemy)
        if fight.rules.weapons[hero.weapon].knocks_back:
            push(fight, enemy, step, 1)


def _with_boons(fight: Fight, enemy: Enemy, step: int, damage: int) -> int:
    powers = fight.hero.powers
    damage += powers.strength
    if enemy.rest:
        damage += powers.against_resting
    if enemy.hp == enemy.breed.hp:
        damage += powers.against_unhurt
    if enemy.breed.heavy:
        damage += powers.against_heavy
    if enemy.tile + step not in fight.arena.air:
        damage += powers.against_cornered
    return max(damage, enemy.hp) if enemy.hp <= damage + powers.finishing else damage
