"""From a level's exit to the next level: the choice of a boon, the choice of stairs, and a meal."""

from undercroft.engine.events import YOU, Entered, Healed, Took
from undercroft.games.delve.making import offers, prizes
from undercroft.games.delve.making.dealing import deal
from undercroft.games.delve.roaming import loot
from undercroft.games.delve.state.world import World
from undercroft.games.fight.terrain import POINTS


def take_exit(world: World) -> None:
    rules = world.rules
    if world.depth == rules.last_depth:
        world.outcome, world.cause = "won", "Escaped"
        world.say(f"You climb out with {world.score} gold.")
        return
    rare = world.stairs in rules.stairs and rules.stairs[world.stairs].rare_boon
    if rare or rules.floors[world.depth - 1].boon:
        owned = world.hero.powers.boons
        world.offers = offers.boons(rules, world.seed, world.depth, owned, rare=rare)
    if world.offers:
        world.say(f"Choose a {'rare ' * rare}boon for the way down.")
    else:
        choose(world, None)


def choose(world: World, offer: str | None) -> None:
    """Take one of the offers, or none."""
    if offer in world.rules.stairs:
        _go_down(world, None, str(offer))
    elif pair := offers.stairs(world.rules, world.seed, world.depth + 1):
        _take_boon(world, offer)
        world.offers = pair
        world.say("Two stairs go down. Choose one.")
    else:
        _go_down(world, offer, "")


def _go_down(world: World, boon: str | None, stairs: str) -> None:
    hero, rules = world.hero, world.rules
    healing = rules.difficulty.meal if rules.has_boss(world.depth) else rules.difficulty.rest
    healing += rules.stairs[stairs].heals if stairs else 0
    if world.depth == 1 and rules.lessons:
        healing = hero.max_hp  # so that a learner's slips do not hang over the run
    world.depth += 1
    world.offers, world.keys, world.stairs = [], [], stairs
    world.level, hero.tile = deal(rules, world.seed, world.depth, stairs)
    prizes.restock(rules, world.level.loot, hero.weapon, hero.powers.boons)
    world.level.see_from(hero.tile)
    world.events.append(Entered(world.depth))
    _take_boon(world, boon)
    if healed := hero.heal(healing * rules.healing_percent // 100):
        world.events.append(Healed(YOU, POINTS[hero.tile], healed, "meal"))
        world.say(f"A meal on the stairs heals {healed}.")
    world.say(f"You go down to level {world.depth}, in the {rules.act_at(world.depth).name}.")
    name_the_boss(world)


def name_the_boss(world: World) -> None:
    """As an act begins, if it might have had another."""
    rules, depth = world.rules, world.depth
    if rules.has_boss(depth - 1) and len(rules.act_at(depth).thrones) > 1:
        world.say(f"The {world.boss} waits on level {depth - 1 + rules.levels_per_act}.")


def _take_boon(world: World, boon: str | None) -> None:
    if boon:
        world.events.append(Took(YOU, boon, POINTS[world.hero.tile]))
        loot.gain_boon(world, boon)
