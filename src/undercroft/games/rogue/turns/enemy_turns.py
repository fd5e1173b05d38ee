"""What follows the hero's action: effects tick, enemies act, difficulty moves, death is checked."""

from undercroft.engine.events import YOU, Died
from undercroft.engine.paths import PathSearch
from undercroft.games.rogue import numbers
from undercroft.games.rogue.state.items import gain
from undercroft.games.rogue.state.terrain import GRID, OFFSETS
from undercroft.games.rogue.state.world import World
from undercroft.games.rogue.turns.attacks import enemy_attacks, ogre_rests
from undercroft.games.rogue.turns.hunting import close_in
from undercroft.games.rogue.turns.idling import IDLING

# Nothing farther than this can be seen or be roused, so an idle enemy there need not stir.
_FAR = max(2 * numbers.SIGHT_RANGE, *(stats.hostility for stats in numbers.ENEMY_STATS.values()))


def finish_turn(world: World) -> None:
    if world.outcome:
        world.turn += 1
    elif _pass_turn(world) and not world.outcome:
        world.say("The snake-mage's spell puts you to sleep. You lose a turn.")
        _pass_turn(world)  # whatever hits you now, you wake: never twice running


def _pass_turn(world: World) -> bool:
    """Say whether the hero was put to sleep."""
    hero = world.hero
    world.turn += 1
    if hero.boosts:
        for boost in hero.tick():
            world.say(f"Your {gain(boost.stat, boost.amount)} wears off.")
    asleep = _enemies_act(world)
    if world.turn % numbers.REVIEW_TURNS == 0:
        world.difficulty.review(hero)
    if not hero.hp:
        world.outcome = "lost"
        world.events.append(Died(YOU, GRID.points[hero.tile]))
        world.say(f"You die, {world.cause} on level {world.depth}.")
    return asleep


def _enemies_act(world: World) -> bool:
    hero, points = world.hero, GRID.points
    hero_x, hero_y = points[hero.tile]
    search = None  # one for the turn, which all enemies share
    asleep = False
    for enemy in world.level.enemies:
        x, y = points[enemy.tile]
        gap = abs(x - hero_x) + abs(y - hero_y)  # no path is shorter than this
        if gap > _FAR and not enemy.hunting:
            continue
        if enemy.stance == "resting":
            ogre_rests(world, enemy)
            continue
        if gap == 1:
            enemy.hunting, enemy.invisible = True, False
            asleep |= enemy_attacks(world, enemy)
            if not hero.hp:
                break
            continue

        hostility = numbers.ENEMY_STATS[enemy.kind].hostility
        reach = 2 * hostility - 1 if enemy.hunting else hostility
        if gap <= reach:
            search = search or PathSearch(hero.tile, world.level.walkable, OFFSETS)
            if search.within(reach, enemy.tile):
                enemy.hunting, enemy.invisible = True, False
                close_in(world, enemy, search.steps)
                continue
        enemy.hunting, enemy.stance = False, None
        if idle := IDLING.get(enemy.kind):
            idle(world, enemy)
    return asleep
