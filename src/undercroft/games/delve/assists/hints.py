"""The hint, in every phase."""

from undercroft.engine.game import Answer
from undercroft.games.delve.assists import journeys
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.state.world import World
from undercroft.games.fight import search
from undercroft.games.fight.items import FOOD
from undercroft.games.fight.turns.item_use import nourishment


def hint(world: World) -> Answer:
    if world.fight:
        return search.hint(world.fight)
    hero = world.hero
    hurt = 2 * hero.hp <= hero.max_hp
    if world.is_choosing_stairs:
        best = best_stairs(world.rules, world.offers, hero.max_hp - hero.hp, world.gold)
        command = f"choose {world.offers.index(best) + 1}"
        return Answer(f"Try: {command}. As you stand, the {best} helps most.", command=command)
    if world.offers:
        return _best_boon(world.rules, world.offers, hurt)
    if FOOD in hero.belt and hero.hp + nourishment(world.rules, hero) <= hero.max_hp:
        command = f"use {hero.belt.index(FOOD) + 1}"
        return Answer(f"Try: {command}. In a fight, eating costs a turn.", command=command)
    if hurt:
        command = journeys.cautious_journey(world)
        return Answer(f"Try: {command}. With {hero.hp} HP, fight only where you must.", (), command)
    command = "explore" if journeys.next_exploration(world) else "exit"
    return Answer(f"Try: {command}.", command=command)


def best_stairs(rules: Ruleset, offers: list[str], wound: int, gold: int) -> str:
    """A rest if most of it would be used; otherwise a rare boon, a shop with gold, or a hoard."""

    def appeal(kind: str) -> tuple[bool, ...]:
        way = rules.stairs[kind]
        return (
            0 < way.heals <= wound,
            way.rare_boon,
            way.shop and gold >= rules.boon_price,
            way.hoard,
        )

    return max(offers, key=appeal)


def _best_boon(rules: Ruleset, offers: list[str], hurt: bool) -> Answer:
    healing = [kind for kind in offers if hurt and rules.boons[kind].power == "max_hp"]
    best = min(healing or offers, key=rules.boon_rank)
    command = f"choose {offers.index(best) + 1}"
    why = f"You are hurt, and {best} heals" if healing else f"Of these, {best} tends to help most"
    return Answer(f"Try: {command}. {why}.", command=command)
