"""Explore, travel, run and exit: many ordinary steps for one command."""

from collections.abc import Generator, Iterator

from undercroft.engine.commands import Refused
from undercroft.engine.game import Steps
from undercroft.engine.grid import manhattan
from undercroft.games.dungeon.terrain import CORRIDOR, DOORWAY, EXIT, LOCKED, ROCK
from undercroft.games.rogue.assists import wayfinding
from undercroft.games.rogue.state.enemies import Enemy
from undercroft.games.rogue.state.items import with_article
from undercroft.games.rogue.state.terrain import GRID, OPEN
from undercroft.games.rogue.state.world import World
from undercroft.games.rogue.turns.hero_steps import check_step

# A plan yields each tile to step at, and returns why it is done.
Plan = Generator[int, None, str]


def follow(world: World, plan: Plan) -> Steps:
    """Turn a plan into commands, until it is done or something calls for the player."""
    first_turn = world.turn
    reason = yield from _walk(world, plan)
    if reason and world.turn == first_turn:
        raise Refused(reason)
    return reason


def _walk(world: World, plan: Plan) -> Steps:
    tally, depth = world.tally, world.depth
    hits, kills = tally.hits_taken, tally.kills
    while True:
        try:
            tile = next(plan)
        except StopIteration as done:
            return str(done.value)
        seen = world.enemies_in_sight()
        for enemy in seen:
            if enemy.tile == tile:
                return f"The {enemy.kind} is in the way. Step at it to attack."
        yield GRID.ways[tile - world.hero.tile]
        if world.outcome or world.depth != depth:
            return None  # the step itself has said so
        if tally.hits_taken != hits:
            return "You stop: you are hurt."
        in_sight = world.enemies_in_sight()
        if new := [enemy for enemy in in_sight if all(enemy is not old for old in seen)]:
            return f"You stop: {_nearest(world, new)} is in sight."
        if hunters := [enemy for enemy in in_sight if enemy.hunting]:
            return f"You stop: {_nearest(world, hunters)} is after you."
        if tally.kills != kills:
            return "You stop: you ran into an enemy."


def why_not_explore(world: World) -> str | None:
    enemies = world.enemies_in_sight()
    return f"You cannot explore with {_nearest(world, enemies)} in sight." if enemies else None


def explore(world: World) -> Plan:
    if reason := why_not_explore(world):
        return reason
    known = world.level.known
    trodden = {world.hero.tile}

    def unexplored(tile: int) -> bool:
        return known[tile] == LOCKED or (
            tile not in trodden and wayfinding.borders_unknown(known, tile)
        )

    while True:
        items = wayfinding.wanted_items(world)
        fetch = wayfinding.find_route(world, items.__contains__) if items else []
        route = fetch or wayfinding.find_route(world, unexplored)
        if not route:
            return _what_is_left(world)
        for tile in _along(world, route):
            yield tile
            trodden.add(world.hero.tile)
            if not fetch and not unexplored(route[-1]):
                break


def travel(world: World, goal: int) -> Plan:
    if goal == world.hero.tile:
        return "You are there already."
    if world.level.known[goal] == ROCK:
        return "You know of no way there."
    if not OPEN[world.level.known[goal]]:
        check_step(world, goal)
    route = wayfinding.find_route(world, lambda tile: tile == goal)
    if not route:
        return "You know of no way there."
    yield from _along(world, route)
    return "You have arrived."


def leave(world: World) -> Plan:
    goal = world.level.known.find(EXIT)
    if goal < 0:
        return "You have not found the exit yet."
    return (yield from travel(world, goal))


def run(world: World, offset: int) -> Plan:
    hero, known = world.hero, world.level.known
    check_step(world, hero.tile + offset)
    trodden = {hero.tile}
    while True:
        ahead = hero.tile + offset
        if known[ahead] == EXIT:
            return "You stop short of the exit."
        if ahead in wayfinding.dropped_items(world):
            return "You stop short of what you dropped."
        if known[ahead] == LOCKED:
            return "You stop at a locked door."
        if not OPEN[known[ahead]] or ahead in trodden:
            return "You can run no farther."
        finds = ahead in wayfinding.wanted_items(world)
        yield ahead
        trodden.add(ahead)
        if finds:
            return "You stop at an item."
        if known[ahead] == DOORWAY:
            return "You stop at a doorway."
        onward = [tile for tile in wayfinding.ways_on(known, ahead) if tile != ahead - offset]
        if known[ahead] == CORRIDOR:
            if len(onward) == 1:
                offset = onward[0] - ahead
        elif any(known[t] in (DOORWAY, LOCKED) for t in onward if t != ahead + offset):
            return "You stop beside a doorway."


def _along(world: World, route: list[int]) -> Iterator[int]:
    for tile in route:
        if world.level.known[tile] == LOCKED:
            yield tile  # the first step only unlocks it
        yield tile


def _nearest(world: World, enemies: list[Enemy]) -> str:
    you = GRID.points[world.hero.tile]
    return with_article(min(enemies, key=lambda e: manhattan(you, GRID.points[e.tile])).kind)


def _what_is_left(world: World) -> str:
    if colours := list(wayfinding.known_doors(world).values()):
        return f"Only locked doors are left: {', '.join(sorted(colours))}."
    if EXIT in world.level.known:
        return "Nothing is left to explore but the exit."
    return "Nothing is left to explore."
