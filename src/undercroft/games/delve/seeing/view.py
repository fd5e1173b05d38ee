"""The frame: all that the player may know of the world, and no more."""

from undercroft.engine.dice import Dice
from undercroft.engine.frame import Frame, Other, SeenRoom, Slot, Status, Thing
from undercroft.engine.setup import Setup
from undercroft.games.delve.making.prizes import gold
from undercroft.games.delve.seeing.loot_words import loot_name
from undercroft.games.delve.state.level import Loot, Room
from undercroft.games.delve.state.world import World
from undercroft.games.dungeon.terrain import EXIT, FLOOR, HERO_GLYPH, LOCKED, ROCK
from undercroft.games.fight.seeing import view as fight_view
from undercroft.games.fight.seeing.words import move_words
from undercroft.games.fight.terrain import FIRE, GATE, GRID, MINE, OIL, POINTS


def frame(setup: Setup, world: World, legal: list[str]) -> Frame:
    rules, hero, fight = world.rules, world.hero, world.fight
    loot, cells = known_loot(world), known_terrain(world)
    grounds = cells.copy()
    others = fight_view.others(fight) if fight else _sleepers(world, grounds)
    for tile, each in loot.items():
        if cells[tile] == FLOOR:
            cells[tile] = ord(each.glyph)
    for other in others:
        cells[GRID.tile(other.x, other.y)] = ord(rules.enemies[other.kind].glyph)
    cells[hero.tile] = ord(HERO_GLYPH)
    return Frame(
        game="delve",
        seed=world.seed,
        turn=world.turn,
        outcome=world.outcome,
        map=GRID.rows(cells),
        you=POINTS[hero.tile],
        ground=chr(grounds[hero.tile]),
        others=others,
        things=_things(world, loot),
        rooms=[_room(world, room, loot) for room in world.level.seen_rooms()],
        hazards=fight_view.hazards(fight) if fight else [],
        forecast=fight_view.forecast(fight, legal) if fight else {},
        moves={move: move_words(fight, move) for move in legal} if fight else {},
        status=_status(setup, world),
        inventory=fight_view.belt(rules, hero),
        offers=_offers(world),
        messages=world.messages.copy(),
        events=world.events.copy(),
        legal=legal,
    )


def known_terrain(world: World) -> bytearray:
    """With the gates, pillars and fire of the fight."""
    level, fight = world.level, world.fight
    cells = level.known.copy()
    if fight and (room := level.room_at(world.hero.tile)):
        changed = fight.arena.cells | dict.fromkeys(level.doorways(room), GATE)
        changed |= dict.fromkeys(fight.oil, OIL) | dict.fromkeys(fight.fire, FIRE)
        changed |= dict.fromkeys(fight.mines, MINE)
        for tile, cell in changed.items():
            cells[tile] = cell
    return cells


def known_loot(world: World) -> dict[int, Loot]:
    """With the gold that a sleeping mimic seems to be."""
    level = world.level
    loot = {tile: each for tile, each in level.loot.items() if level.known[tile] != ROCK}
    for room in level.seen_rooms():
        for tile, kind in () if _is_fought_in(world, room) else room.pack:
            if world.rules.enemies[kind].disguised:
                dice = Dice.seeded(world.seed, "disguise", tile)
                loot[tile] = gold(world.rules, dice, world.depth)
    return dict(sorted(loot.items()))


def _offers(world: World) -> list[Slot]:
    rules = world.rules
    return [
        Slot(kind, n, kind, rules.offer_text(kind), group=rules.families.get(kind))
        for n, kind in enumerate(world.offers, 1)
    ]


def _sleeping(world: World, room: Room) -> list[tuple[int, str]]:
    return [(tile, kind) for tile, kind in room.pack if not world.rules.enemies[kind].disguised]


def _is_fought_in(world: World, room: Room) -> bool:
    return world.fight is not None and room.holds(world.hero.tile)


def _sleepers(world: World, grounds: bytearray) -> list[Other]:
    return [
        fight_view.sleeper(world.rules, kind, tile, grounds[tile])
        for room in world.level.seen_rooms()
        for tile, kind in _sleeping(world, room)
    ]


def _kind(loot: Loot) -> str:
    return "key" if loot.group == "key" else loot.kind


def _room(world: World, room: Room, loot: dict[int, Loot]) -> SeenRoom:
    fighting = _is_fought_in(world, room)
    pack = [kind for _, kind in _sleeping(world, room)]
    if fighting and world.fight:
        pack = [enemy.kind for enemy in world.fight.enemies]
    prize = tuple(_kind(each) for tile, each in loot.items() if room.holds(tile))
    return SeenRoom(room.x, room.y, room.width, room.height, room.kind, (*pack,), prize, fighting)


def _things(world: World, loot: dict[int, Loot]) -> list[Thing]:
    level, things = world.level, []
    for tile, each in loot.items():
        name, colour = loot_name(each).removeprefix("the "), each.kind * (each.group == "key")
        things.append(
            Thing(
                _kind(each),
                *POINTS[tile],
                name,
                colour or None,
                each.amount,
                each.group,
                each.price,
            )
        )
    for tile, colour in level.doors.items():
        if level.known[tile] == LOCKED:
            things.append(Thing("door", *POINTS[tile], f"locked {colour} door", colour))
    if (tile := level.known.find(EXIT)) >= 0:
        things.append(Thing("exit", *POINTS[tile], "exit"))
    return things


def _status(setup: Setup, world: World) -> Status:
    rules, hero = world.rules, world.hero
    return {
        "phase": world.phase,
        "depth": world.depth,
        "act": rules.act_number(world.depth),
        "act_name": rules.act_at(world.depth).name,
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "gold": world.gold,
        "score": world.score,
        "choosing": ("stairs" if world.is_choosing_stairs else "boon") if world.offers else None,
        "boss": world.boss,
        "hero": rules.hero,
        "rules": setup.rules,
        "difficulty": world.difficulty,
        **{n: each if isinstance(each, str) else list(each) for n, each in setup.options.items()},
        "weapon": hero.weapon,
        "boons": list(hero.powers.boons),
        "keys": world.keys.copy(),
        "streak": world.streak,
        **fight_view.status(rules, world.fight),
    }
