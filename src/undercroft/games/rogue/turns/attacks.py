"""Blows: the chance to hit, damage, what each enemy adds to them, and the reward for a kill."""

from undercroft.engine.dice import Dice
from undercroft.engine.events import YOU, Attacked, Died
from undercroft.games.rogue import numbers
from undercroft.games.rogue.state.enemies import Enemy
from undercroft.games.rogue.state.items import gain, with_article
from undercroft.games.rogue.state.terrain import GRID
from undercroft.games.rogue.state.world import World


def hit_chance(dexterity: int, target_dexterity: int) -> int:
    chance = numbers.HIT_CHANCE + numbers.HIT_PER_DEXTERITY * (dexterity - target_dexterity)
    return max(numbers.LEAST_HIT_CHANCE, min(numbers.MOST_HIT_CHANCE, chance))


def damage(strength: int, weapon: int = 0, percent: int = 100) -> int:
    """What a blow deals at some percent of its usual force."""
    hundredths = strength * numbers.STRENGTH_SHARE + 100 * weapon
    return max(1, (hundredths * percent + 5_000) // 10_000)


def hero_hit_chance(world: World, enemy: Enemy) -> int:
    if enemy.kind == "vampire" and not enemy.attacked:
        return 0
    return hit_chance(world.hero.dexterity, enemy.dexterity)


def enemy_hit_chance(world: World, enemy: Enemy) -> int:
    rested_ogre = enemy.stance is not None
    return 100 if rested_ogre else hit_chance(enemy.dexterity, world.hero.dexterity)


def hero_attacks(world: World, enemy: Enemy) -> None:
    hero, chance = world.hero, hero_hit_chance(world, enemy)
    enemy.attacked = enemy.hunting = True
    enemy.invisible = False
    dealt = _blow(world.dice, chance, hero.strength, hero.backpack.weapon_damage)
    world.events.append(Attacked(YOU, GRID.points[hero.tile], GRID.points[enemy.tile], dealt))
    if not dealt:
        dodge = f"The {enemy.kind} melts away from your first blow."
        world.say(f"You miss the {enemy.kind}." if chance else dodge)
        return
    world.tally.hits_dealt += 1
    enemy.hp -= dealt
    if enemy.hp > 0:
        world.say(f"You hit the {enemy.kind} for {dealt}.")
    else:
        _kill(world, enemy)


def enemy_attacks(world: World, enemy: Enemy) -> bool:
    """Take an enemy's blow, and say whether it is one that sends a waking hero to sleep."""
    hero = world.hero
    dealt = _blow(world.dice, enemy_hit_chance(world, enemy), enemy.strength)
    at = GRID.points[hero.tile]
    world.events.append(Attacked(enemy.kind, GRID.points[enemy.tile], at, dealt))
    verb = "counters" if enemy.stance else "hits you"
    if enemy.kind == "ogre":
        enemy.stance = "resting"
    if not dealt:
        world.say(f"The {enemy.kind} misses you.")
        return False

    world.tally.hits_taken += 1
    world.difficulty.hp_lost += dealt
    hero.hp = max(0, hero.hp - dealt)
    drained = hero.drain(numbers.DRAIN) if enemy.kind == "vampire" else 0
    drain = f" and drains {drained} max HP" if drained else ""
    world.say(f"The {enemy.kind} {verb} for {dealt}{drain}.")
    if not hero.hp:
        world.cause = f"killed by {with_article(enemy.kind)}"
    return enemy.kind == "snake-mage" and world.dice.chance(numbers.SLEEP_CHANCE)


def ogre_rests(world: World, ogre: Enemy) -> None:
    """An ogre spends the turn after each blow resting, and its next blow cannot miss."""
    ogre.stance = "countering"
    if ogre.tile in world.sight().tiles:
        world.say(f"The {ogre.kind} rests. Its next blow will not miss.")


def _blow(dice: Dice, chance: int, strength: int, weapon: int = 0) -> int:
    if not dice.chance(chance):
        return 0
    return damage(
        strength, weapon, 100 + dice.between(-numbers.DAMAGE_SPREAD, numbers.DAMAGE_SPREAD)
    )


def _kill(world: World, enemy: Enemy) -> None:
    hero = world.hero
    world.level.remove(enemy)
    world.tally.kills += 1
    world.difficulty.kills += 1
    least, most = numbers.GOLD_PER_TOUGHNESS
    gold = world.dice.between(least * enemy.toughness, most * enemy.toughness)
    hero.gold += gold
    world.events.append(Died(enemy.kind, GRID.points[enemy.tile]))
    world.say(f"You kill the {enemy.kind} and gain {gold} gold and {enemy.toughness} XP.")
    for level in hero.learn(enemy.toughness):
        gains = ", ".join(gain(stat, amount) for stat, amount in numbers.LEVEL_GAINS.items())
        world.say(f"Experience level {level}: {gains}.")
