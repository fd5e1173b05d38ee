"""Runs of Delve that start anywhere: at a depth, with any gear, or before a boss or a shop."""

from msgspec.structs import replace

from undercroft import games
from undercroft.bots import new_bot
from undercroft.games.delve.game import Delve
from undercroft.games.delve.making import offers
from undercroft.games.delve.roaming import descent
from undercroft.games.dungeon.terrain import EXIT
from undercroft.games.fight.state.powers import Powers
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import options_from
from undercroft.storage.home import home_store


def setup_of(seed="1", difficulty="normal", rules=None, hero=None, oaths=None):
    """Of rules 1, whose seeds never change, unless it has a hero or oaths."""
    rules = rules or (2 if hero or oaths else 1)
    chosen = {"difficulty": difficulty, "rules": rules, "hero": hero, "oaths": oaths}
    return games.entry("delve").setup(seed, chosen)


def at_depth(
    depth, seed="1", difficulty="normal", *, hp=None, gold=0, boons=(), stairs=None, **more
):
    """`more` is for `setup_of`, or a `weapon` and a `belt`. `stairs` may be of any kind."""
    chosen = {name: more.pop(name, None) for name in ("rules", "hero", "oaths")}
    game = Delve(setup_of(seed, difficulty, **chosen))
    world, rules = game.world, game.world.rules
    if depth > 1:
        world.depth = depth - 1
        descent.choose(world, stairs or next(iter(offers.stairs(rules, seed, depth)), None))
    hp = hp or rules.first_hp
    world.hero = replace(
        world.hero, hp=hp, max_hp=max(hp, rules.first_hp), powers=Powers(rules, (*boons,)), **more
    )
    world.gold = gold
    return game


def at_exit(game):
    """As if you had just stepped onto it: before the boons, or else the stairs."""
    world = game.world
    for room in world.level.rooms:
        room.pack = []
        world.level.reveal(room.tiles(1))
    world.hero.tile = world.level.terrain.index(EXIT)
    world.messages, world.events = [], []
    descent.take_exit(world)
    return game


def play_until(game, wanted, style="careful"):
    """Let a bot play until a frame is `wanted`. It is healed between fights, so that it lasts."""
    bot = new_bot("delve", style, "1")
    while not wanted(game.frame()):
        if game.world.phase == "roam":
            game.world.hero.hp = game.world.hero.max_hp
        for step in game.expand(bot(game.frame())):
            game.apply(step)
            if wanted(game.frame()):
                break
    return game


def save(game):
    """Make it the saved run, whose recording starts here."""
    entry = replace(games.entry("delve"), start=lambda setup: game)
    return RunManager(home_store()).start(entry, options_from(game.setup))


def in_phase(phase):
    return lambda frame: frame.status["phase"] == phase


def fighting(kind):
    return lambda frame: bool(frame.forecast) and any(each.kind == kind for each in frame.others)


def marked(frame):
    return any(each.intent == "land" for each in frame.others)


def at_shop(frame):
    return any(room.kind == "shop" for room in frame.rooms)
