"""Being hurt, dying, losing a turn and being pushed about."""

from collections.abc import Collection

from undercroft.engine.events import YOU, Affected, Carried, Died, Hurt, Landed, Moved
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import ALL_ROUND, POINTS
from undercroft.games.fight.turns.cycles import next_beat


def hurt_you(fight: Fight, damage: int, by: str) -> int:
    """Gives the HP lost."""
    hero = fight.hero
    if not hero.hp:
        return 0
    damage += hero.powers.frailty if damage else 0
    guarded = 0 if fight.ward else min(damage, fight.guard)
    fight.guard -= guarded
    damage = 0 if fight.ward else min(damage - guarded, hero.hp)
    if not damage:
        fight.note(Affected(YOU, POINTS[hero.tile], "blocked"))
        return 0
    hero.hp -= damage
    fight.scratched, fight.hurt_by = True, by
    fight.note(Hurt(YOU, POINTS[hero.tile], damage, by))
    if not hero.hp:
        fight.note(Died(YOU, POINTS[hero.tile]))
        return damage
    for react in hero.powers.when["wound"]:
        react(fight, hero)
    return damage


def hurt(fight: Fight, enemy: Enemy, damage: int, by: str) -> None:
    if enemy.hp:
        damage = min(damage, enemy.hp)
        fight.note(Hurt(enemy.kind, POINTS[enemy.tile], damage, by))
        if damage == enemy.hp:
            kill(fight, enemy)
        else:
            enemy.hp -= damage


def hurt_enemies(fight: Fight, tiles: Collection[int], damage: int, by: str) -> None:
    for enemy in fight.enemies:
        if enemy.tile in tiles:
            hurt(fight, enemy, damage, by)


def kill(fight: Fight, enemy: Enemy) -> None:
    """The list of enemies is replaced, so a loop over it goes on undisturbed."""
    if not enemy.hp:
        return
    enemy.hp = 0
    fight.enemies = [other for other in fight.enemies if other is not enemy]
    fight.note(Died(enemy.kind, POINTS[enemy.tile]))
    for react in fight.hero.powers.when["kill"]:
        react(fight, enemy)
    for other in fight.enemies:
        if other.breed.boss:
            hurt(fight, other, fight.rules.bond_damage, "bond")
    if enemy.breed.boss and fight.rules.last_yields:
        give_up(fight)
    if all(other.breed.summoned for other in fight.enemies):
        for other in fight.enemies:
            kill(fight, other)


def give_up(fight: Fight) -> None:
    """All who are left."""
    for enemy in fight.enemies:
        enemy.hp = 0
        fight.note_effect(enemy, "yielded")
    fight.enemies = []


def break_wind_up(fight: Fight, enemy: Enemy) -> None:
    if enemy.marks and enemy.hp:
        enemy.marks = ()
        fight.note_effect(enemy, "interrupted")
        if enemy.breed.boss and fight.rules.boss_reels:
            enemy.rest = fight.rules.boss_reels
            next_beat(fight, enemy)  # or the same blow could be broken for ever


def stun(fight: Fight, enemy: Enemy, turns: int, how: str = "staggered") -> None:
    """Cost an enemy its wind-up and some turns, counting this one."""
    break_wind_up(fight, enemy)
    if enemy.hp and enemy.rest < turns:
        enemy.rest = turns
        fight.note_effect(enemy, how)


def stagger(fight: Fight, enemy: Enemy) -> None:
    if not (enemy.marks or enemy.breed.heavy):
        stun(fight, enemy, 1)


def move_you(fight: Fight, tile: int, how: str | None = None) -> None:
    hero = fight.hero
    if fight.log is not None:
        _note_move(fight, YOU, hero.tile, tile, how)
    hero.tile = tile
    if tile in fight.arena.spikes and not hero.powers.sure_footed:
        hurt_you(fight, fight.rules.spike_damage, "spikes")


def move(fight: Fight, enemy: Enemy, tile: int, how: str | None = None) -> None:
    if fight.log is not None:
        _note_move(fight, enemy.kind, enemy.tile, tile, how)
    enemy.tile = tile
    if tile in fight.arena.spikes and not enemy.breed.flies:
        hurt(fight, enemy, fight.rules.spike_damage * (1 + fight.hero.powers.sure_footed), "spikes")
    elif tile in fight.arena.pits and not enemy.breed.flies:
        fight.note_effect(enemy, "fell")
        kill(fight, enemy)
    elif tile in fight.mines and not enemy.breed.flies:
        _set_off(fight, enemy)


def _set_off(fight: Fight, enemy: Enemy) -> None:
    """The mine under it."""
    powers, at = fight.hero.powers, enemy.tile
    fight.mines = tuple(tile for tile in fight.mines if tile != at)
    blast = [tile for step in (0, *ALL_ROUND) if (tile := at + step) in fight.arena.air]
    damage = fight.rules.mine_damage + powers.mine_damage
    if fight.log is not None:
        fight.note(Landed("mine", POINTS[at], tuple(POINTS[tile] for tile in blast), damage))
    hurt_enemies(fight, blast, damage, "mine")
    if not enemy.breed.boss:
        stun(fight, enemy, 1)
    for react in powers.when["signature"]:
        react(fight, enemy)


def slide(fight: Fight, enemy: Enemy, step: int, tiles: int, how: str) -> bool:
    """Carry an enemy in a straight line. Gives whether something stopped it short."""
    for _ in range(tiles):
        ahead = enemy.tile + step
        if not enemy.hp:
            break
        if ahead not in fight.arena.air or not fight.is_empty(ahead):
            return True
        move(fight, enemy, ahead, how)
    return False


def push(fight: Fight, enemy: Enemy, step: int, tiles: int) -> None:
    """It breaks a wind-up. A collision hurts both, and costs them the turn unless a boss."""
    break_wind_up(fight, enemy)
    if enemy.breed.boss or not slide(fight, enemy, step, tiles, "push"):
        return
    powers = fight.hero.powers
    for each in filter(None, (enemy, fight.enemy_at(enemy.tile + step))):
        hurt(fight, each, fight.rules.collision_damage + powers.collision_damage, "collision")
        if not each.breed.boss:
            stun(fight, each, 1)
        for react in powers.when["collision"]:
            react(fight, each)


def _note_move(fight: Fight, who: str, start: int, end: int, how: str | None) -> None:
    way = POINTS[start], POINTS[end]
    fight.note(Carried(who, *way, how) if how else Moved(who, *way))
