"""Delve's commands: their forms, which of them are legal, and why another is not."""

from functools import lru_cache

from undercroft.engine.commands import Refused
from undercroft.games.delve.roaming import loot, steps
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.seeing.view import known_terrain
from undercroft.games.delve.state.world import World
from undercroft.games.fight.commands import check_slot, move_forms, why_not
from undercroft.games.fight.items import BELT_SLOTS
from undercroft.games.fight.terrain import GRID
from undercroft.games.fight.turns import turn

_OTHER_FORMS = {
    "take": "take or buy what you stand on",
    "take SLOT": "the same with a full belt, leaving the item in SLOT",
    "choose N": "between levels, take boon or stairs N",
    "skip": "between levels, go on without a boon",
    "explore": "gather what is free and walk to the unknown; from a pack's doorway, step in",
    "exit": "walk to the exit, once it is found, through as few packs as can be",
    "travel X Y": "walk to a known tile",
    "look X Y": "describe a tile",
    "preview COMMAND": "in a fight, tell all that a move would do",
    "hint": "suggest a move; the run is then unranked",
    "review": "after a fight, point out the move that cost most",
}
QUESTIONS = ("look", "preview", "hint", "review")
JOURNEYS = ("explore", "exit", "travel")

_VERBS = {
    "roam": (*GRID.steps, "wait", "use", "take", *JOURNEYS),
    "fight": (*GRID.steps, "wait", "use"),
    "choose": ("choose", "skip"),
}
_NOT_NOW = {
    "roam": "There is nothing to {} here.",
    "fight": "You cannot {} until the pack is dead.",
    "choose": "First choose a boon, or skip.",
}


@lru_cache(maxsize=32)
def forms(rules: Ruleset) -> dict[str, str]:
    return move_forms(rules) | _OTHER_FORMS


def legal(world: World) -> list[str]:
    if world.outcome:
        return []
    if world.fight:
        return turn.legal(world.fight)
    if world.offers:
        return [
            *(f"choose {n + 1}" for n in range(len(world.offers))),
            *["skip"] * (not world.is_choosing_stairs),
        ]
    hero = world.hero
    return [
        *(way for way, by in GRID.steps.items() if not steps.why_not_step(world, hero.tile + by)),
        "wait",
        *(f"use {n + 1}" for n in range(len(hero.belt)) if not loot.why_not_eat(world, n)),
        *["take"] * (not loot.why_not_take(world, None)),
        *(f"take {n + 1}" for n in range(BELT_SLOTS) if not loot.why_not_take(world, n)),
    ]


def check(world: World, said: list[str]) -> None:
    """Refuse a command that cannot be carried out now, so that no rule has to."""
    check_going_on(world)
    verb, fight = said[0], world.fight
    if world.is_choosing_stairs and verb != "choose":
        raise Refused("First choose your stairs.")
    if verb not in _VERBS[world.phase] and not (fight and verb == world.rules.signature.name):
        raise Refused(_NOT_NOW[world.phase].format(verb))
    if verb == "use":
        check_slot(world.rules, world.hero, said)
    if fight and not turn.is_legal(fight, " ".join(said)):
        raise Refused(why_not(fight, said, known_terrain(world)))
    if not fight and (reason := _why_not_roam(world, said)):
        raise Refused(reason)


def check_going_on(world: World) -> None:
    if world.outcome:
        raise Refused("The run is over.")


def slot_in(said: list[str]) -> int | None:
    """The slot or offer that a command names, counted from 0."""
    return int(said[1]) - 1 if said[1:] else None


def _why_not_roam(world: World, said: list[str]) -> str | None:
    match said:
        case [way] if way in GRID.steps:
            return steps.why_not_step(world, world.hero.tile + GRID.steps[way])
        case ["use", slot, *_]:
            return loot.why_not_eat(world, int(slot) - 1)
        case ["take", *_]:
            return loot.why_not_take(world, slot_in(said))
        case ["choose", offer] if not 1 <= int(offer) <= len(world.offers):
            return f"Choose from 1 to {len(world.offers)}."
    return None
