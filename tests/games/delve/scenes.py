"""Drawn fights, and seeded play, for the tests of Delve."""

from unittest.mock import patch

from tests.delve_staging import at_depth, setup_of
from undercroft.engine.dice import Dice
from undercroft.engine.events import Affected, Hurt
from undercroft.engine.paths import distances
from undercroft.games.delve.assists.journeys import next_exploration
from undercroft.games.delve.game import Delve
from undercroft.games.delve.roaming import fights
from undercroft.games.delve.state.level import Level, Room
from undercroft.games.delve.state.world import World
from undercroft.games.delve.versions import ruleset_of
from undercroft.games.delve.versions.oaths import OATHS
from undercroft.games.delve.versions.second import HEROES
from undercroft.games.dungeon import fog
from undercroft.games.dungeon.terrain import FLOOR, dig_room
from undercroft.games.fight.state.hero import Hero
from undercroft.games.fight.state.powers import Powers
from undercroft.games.fight.terrain import GRID, OFFSETS, OPEN, TERRAIN_NAMES
from undercroft.games.fight.turns.item_use import nourishment


def scene(
    drawing, *, hp=None, hps=(), boons=(), turn=0, weapon="sword", belt=(), ruleset=None, **chosen
):
    """A fight on the drawn floor, whose top left is at (1, 1). Enemies act in reading order.

    They take their HP from `hps` in that order. What is `chosen` is for `setup_of`.
    A `ruleset` stands in for the chosen one.
    """
    setup = setup_of(**{"seed": "scene", **chosen})
    rows, rules = drawing.split(), ruleset or ruleset_of(setup)
    kinds = {breed.glyph: kind for kind, breed in rules.enemies.items()}
    room = Room(1, 1, len(rows[0]), len(rows))
    drawn = dict(zip(room.tiles(), "".join(rows), strict=True))
    room.pack = [(tile, kinds[cell]) for tile, cell in drawn.items() if cell in kinds]
    level = Level(fog.unknown_map(GRID), [room], {}, {})
    floor = [bytes(c if c in TERRAIN_NAMES else FLOOR for c in row.encode()) for row in rows]
    dig_room(level.terrain, GRID, (0, 0), floor)
    you = next(tile for tile, cell in drawn.items() if cell == "@")
    level.see_from(you)
    hp = hp or rules.first_hp
    hero = Hero(you, hp, max(hp, rules.first_hp), weapon, belt, Powers(rules, boons))
    world = World(setup.seed, setup.difficulty, level, hero, rules=rules)
    with patch.object(Level, "middle_of", return_value=you):
        fights.begin(world, room)
    for fight in (world.fight, world.record.opening):
        fight.turn = turn
        for enemy, left in zip(fight.enemies, hps, strict=False):
            enemy.hp = left
    return Delve(setup, world)


def play(game, *commands):
    for command in commands:
        game.apply(command)
    return game


def picture(game, marks=False):
    """The floor as it would be drawn, on one line. With `marks`, marked tiles are `X`."""
    frame = game.frame()
    room = frame.rooms[0]
    threats = [*frame.hazards, *(threat for other in frame.others for threat in other.threats)]
    marked = {at for threat in threats if marks and threat.kind != "reach" for at in threat.tiles}
    return " ".join(
        "".join("X" if (x, y) in marked else frame.map[y][x] for x in range(1, room.width + 1))
        for y in range(1, room.height + 1)
    )


def hp(game):
    return game.frame().status["hp"]


def hps(game):
    return [other.hp for other in game.frame().others]


def figure(game, name):
    return game.frame().status[name]


def intents(game):
    return [other.intent for other in game.frame().others]


def effects(game):
    return [(each.who, each.how) for each in game.frame().events if isinstance(each, Affected)]


def wounds(game):
    return [(e.who, e.damage, e.by) for e in game.frame().events if isinstance(e, Hurt)]


def reached(level, start, closed=()):
    passable = level.terrain.translate(OPEN)
    for tile in closed:
        passable[tile] = False
    return distances(start, passable, OFFSETS)


def equipped(seed, version=1):
    """A real level at any depth and difficulty, entered by any hero, with random gear and oaths."""
    dice, chosen = Dice.seeded(seed, "equipped"), {}
    if version == 2:
        oaths = [oath for oath in OATHS if dice.chance(25)]
        chosen = {"hero": list(HEROES)[seed % len(HEROES)], "oaths": oaths}
    rules = ruleset_of(setup_of(**chosen))
    return at_depth(
        1 + seed % rules.last_depth,
        str(seed),
        dice.choice(("easy", "normal", "hard", "expert")),
        hp=60,
        gold=500,
        weapon=dice.choice(list(rules.weapons)),
        belt=tuple(dice.choice(list(rules.items)) for _ in range(4)),
        boons=[kind for kind in rules.boons if dice.chance(25)],
        stairs=dice.choice(list(rules.stairs)) if rules.stairs else None,
        **chosen,
    )


def wander(game, seed, commands=120):
    """Yield single commands: mostly toward the next fight, and in it at random but to strike."""
    dice = Dice.seeded(seed, "wander")
    for _ in range(commands):
        if game.outcome:
            return
        legal = game.legal_commands()
        if game.world.fight:
            shoves = [move for move in legal if move.startswith(game.world.rules.signature.name)]
            strikes = [way for move in shoves if (way := move.split()[1]) in legal]
            steps = [move for move in legal if " " not in move]
            yield dice.choice(legal if dice.chance(20) else steps + 2 * shoves + 4 * strikes)
        elif game.world.offers or dice.chance(20):
            yield dice.choice(legal)
        else:
            yield from game.expand(_onward(game.world))


def _onward(world):
    hero = world.hero
    if "food" in hero.belt and hero.hp + nourishment(world.rules, hero) <= hero.max_hp:
        return f"use {hero.belt.index('food') + 1}"
    return "explore" if next_exploration(world) else "exit"
