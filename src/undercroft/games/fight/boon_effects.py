"""What boons do when their moment comes."""

from undercroft.engine.events import YOU, Affected, Healed
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.state.hero import Hero
from undercroft.games.fight.terrain import ALL_ROUND, OFFSETS, POINTS, gap
from undercroft.games.fight.turns.harm import break_wind_up, hurt, hurt_enemies, push, stagger, stun


def ready_signature(fight: Fight, _: object, amount: int, name: str) -> None:
    fight.shove_in = 0


def hasten_signature(fight: Fight, _: object, amount: int, name: str) -> None:
    fight.shove_in = max(0, fight.shove_in - amount)


def gain_might(fight: Fight, _: object, amount: int, name: str) -> None:
    fight.might = min(fight.might + amount, fight.rules.most_might)


def surge(fight: Fight, subject: object, amount: int, name: str) -> None:
    ready_signature(fight, subject, amount, name)
    gain_might(fight, subject, amount, name)


def raise_guard(fight: Fight, _: object, amount: int, name: str) -> None:
    fight.guard = max(fight.guard, amount)


def daze(fight: Fight, enemy: Enemy, amount: int, name: str) -> None:
    if not enemy.breed.boss:
        stun(fight, enemy, amount)


def interrupt(fight: Fight, enemy: Enemy, amount: int, name: str) -> None:
    if not enemy.breed.boss:
        break_wind_up(fight, enemy)


def stagger_near_you(fight: Fight, _: object, amount: int, name: str) -> None:
    for enemy in fight.enemies:
        if gap(fight.hero.tile, enemy.tile) <= amount:
            stagger(fight, enemy)


def hurt_all_round(fight: Fight, middle: Enemy | Hero, amount: int, name: str) -> None:
    hurt_enemies(fight, [middle.tile + step for step in ALL_ROUND], amount, name)


def hurt_beside_you(fight: Fight, you: Hero, amount: int, name: str) -> None:
    hurt_enemies(fight, [you.tile + step for step in OFFSETS], amount, name)


def hurt_the_weakest(fight: Fight, _: object, amount: int, name: str) -> None:
    if fight.enemies:
        hurt(fight, min(fight.enemies, key=lambda enemy: enemy.hp), amount, name)


def push_away(fight: Fight, middle: Enemy | Hero, amount: int, name: str) -> None:
    for step in OFFSETS:
        if (enemy := fight.enemy_at(middle.tile + step)) and not enemy.breed.boss:
            push(fight, enemy, step, amount)


def knock_back(fight: Fight, enemy: Enemy, amount: int, name: str) -> None:
    if (step := enemy.tile - fight.hero.tile) in OFFSETS and not enemy.breed.boss:
        push(fight, enemy, step, amount)


def leave_fire(fight: Fight, subject: Hero, amount: int, name: str) -> None:
    if fight.is_bare(subject.tile):
        fight.fire = tuple(sorted([*fight.fire, subject.tile]))


def leave_mine(fight: Fight, subject: Enemy | Hero, amount: int, name: str) -> None:
    if fight.is_bare(subject.tile):
        fight.mines = tuple(sorted([*fight.mines, subject.tile]))
        fight.note(Affected("mine", POINTS[subject.tile], "left"))


def heal_to_half(fight: Fight, _: object, amount: int, name: str) -> None:
    hero = fight.hero
    if (healing := min(amount, hero.max_hp // 2 - hero.hp)) > 0:
        fight.note(Healed(YOU, POINTS[hero.tile], hero.heal(healing), name))


def feed(fight: Fight, enemy: Enemy, amount: int, name: str) -> None:
    """Not on the summoned, or it would pay to keep a fight going."""
    if not enemy.breed.summoned and (healed := fight.hero.heal(amount)):
        fight.note(Healed(YOU, POINTS[fight.hero.tile], healed, name))
