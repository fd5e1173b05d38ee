"""Every feat is earned by playing, and is not earned by play that only comes near."""

import pytest
from msgspec.structs import replace

import undercroft
from tests.games.crawler import scenes as crawler
from tests.games.delve import scenes as delve
from tests.games.tactics import scenes as tactics
from undercroft import games
from undercroft.bots import new_bot
from undercroft.engine.feats import Turn

WAYS = {way[0]: way for way in ("up", "down", "left", "right")}
UNARMED_WALK = (
    "l9 d1 l5 u3 l4 u3 l5 u2 l2 u3 r3 u3 l1 u3 l13 d1 l3 u3 l1 r6 l2 d5 r1 d7 l15 d6 l6 u3 l11 d1 "
    "u1 l15 d2 l3 d1 l5"
)


def played(game, first="", style=None, *, sees=lambda frame: frame, until=lambda frame: False):
    """The turns of some commands, and then of a bot that is shown what it `sees`."""
    turns, frame = [], game.frame()
    commands, bot = filter(None, first.split(", ")), style and new_bot(frame.game, style, "")
    while command := next(commands, None) or (
        bot and not (game.outcome or until(frame)) and bot(sees(frame))
    ):
        for step in game.expand(command):
            game.apply(step)
            turns.append(Turn.of(step, frame := game.frame()))
    return turns


def run(name, seed, first="", style="careful", sees=lambda frame: frame, depth=None, **chosen):
    game = undercroft.new_game(name, str(seed), **chosen)
    return played(game, first, style, sees=sees, until=lambda f: f.status.get("depth", 0) == depth)


def room(text, commands):
    return played(tactics.scene(text), commands)


def fight(drawing, first, **staged):
    game = delve.scene(drawing, **staged)
    return played(game, first, "reckless", until=lambda frame: frame.status["phase"] != "fight")


def level(drawing, commands, **staged):
    return played(crawler.scene(drawing, **staged), commands)


def blind_to(kind):
    """The bot neither fetches nor uses what it does not see."""

    def sees(frame):
        kept = (
            [each for each in some if each.kind != kind] for some in (frame.inventory, frame.things)
        )
        return replace(frame, **dict(zip(("inventory", "things"), kept, strict=True)))

    return sees


def with_no_belt(frame):
    legal = [command for command in frame.legal if not command.startswith("use")]
    things = [thing for thing in frame.things if thing.group != "item"]
    forecast = {move: hp for move, hp in frame.forecast.items() if move in legal}
    return replace(frame, inventory=[], things=things, legal=legal, forecast=forecast)


def skipping(seed, skips):
    """The careful bot's run, in which the first offers are passed over."""
    game, turns = undercroft.new_game("crawler", str(seed)), []
    for _ in range(skips):
        turns += played(game, "", "careful", until=lambda frame: frame.offers) + played(
            game, "skip"
        )
    return turns + played(game, "", "careful")


def after_failing(times):
    return room(tactics.WAITING, "left, retry, " * times + "wait, right")


def walk(steps):
    return ", ".join(WAYS[leg[0]] for leg in steps.split() for _ in range(int(leg[1:])))


def easy_delve(seed, **more):
    return run("delve", seed, style="middling", difficulty="easy", **more)


THREE_OATHS = ["merciless", "blinkered", "barbed"]

# For each feat, play that earns it, and play that ends alike but does not.
CASES = {
    "bystander": (
        lambda: room("Clear it in 1/@O_", "shove right"),
        lambda: room("Clear it in 1/@O_/ogre: hp 3", "right"),
    ),
    "hat trick": (
        lambda: room("Clear it in 1/.b/@b/.b/you: axe", "right"),
        lambda: room("Clear it in 1/.b/@b/../you: axe", "right"),
    ),
    "dogged": (lambda: after_failing(4), lambda: after_failing(3)),
    "clean sweep": (lambda: run("tactics", 1), lambda: run("tactics", 1, "wait, retry")),
    "grandmaster": (
        lambda: run("tactics", 1, difficulty="expert"),
        lambda: run("tactics", 1, difficulty="hard"),
    ),
    "clean hands": (
        lambda: fight("@z_", "shove right"),
        lambda: fight("@z_", "right, shove right"),
    ),
    "long drop": (
        lambda: fight("_z@z_", "use 1", belt=("horn",)),
        lambda: fight(".z@z_", "use 1", belt=("horn",)),
    ),
    "puppeteer": (
        lambda: fight("@zzzza", "wait, wait", hps=(3, 3, 3, 3)),
        lambda: fight("@zzzza", "wait, wait", hps=(3, 3, 3, 4)),
    ),
    "massacre": (
        lambda: fight("..zz @.zz", "use 1 right", hps=(4, 4, 4, 4), belt=("bomb",)),
        lambda: fight("..zz @.zz", "use 1 right", hps=(4, 4, 4, 5), belt=("bomb",)),
    ),
    "last breath": (
        lambda: fight("@z", "right", hp=1, hero="guard"),
        lambda: fight("@z", "right", hp=2, hero="guard"),
    ),
    "untouchable": (
        lambda: fight("@.W", "right, right", hps=(3,)),
        lambda: fight("@^W", "right, right", hps=(3,)),
    ),
    "ascetic": (lambda: easy_delve(2, sees=with_no_belt), lambda: easy_delve(2)),
    "oathbound": (
        lambda: easy_delve(0, oaths=THREE_OATHS),
        lambda: easy_delve(0, oaths=THREE_OATHS[:2]),
    ),
    "pacifist": (
        lambda: run("rogue", 118, walk(UNARMED_WALK), depth=3),
        lambda: run("rogue", 118, walk(UNARMED_WALK.removesuffix("l5")), depth=3),
    ),
    "empty stomach": (
        lambda: run("rogue", 8, sees=blind_to("food"), depth=8),
        lambda: run("rogue", 8, depth=8),
    ),
    "bare hands": (
        lambda: run("rogue", 1, sees=blind_to("weapon"), depth=9),
        lambda: run("rogue", 1, depth=9),
    ),
    "unlettered": (
        lambda: run("rogue", 0, sees=blind_to("scroll"), depth=15),
        lambda: run("rogue", 0, depth=15),
    ),
    "teetotal": (
        lambda: level("@.L# ####", "right, right", hp=35, tiers=[10]),
        lambda: level("@!L# ####", "right, right", hp=35, tiers=[10]),
    ),
    "sprinter": (
        lambda: level("@L", "right", hp=40, tiers=[5], turn=9),
        lambda: level("@L", "right", hp=40, tiers=[5], turn=10),
    ),
    "big mouthful": (
        lambda: level("@L", "right", hp=40, tiers=[30]),
        lambda: level("@L", "right", hp=40, tiers=[25]),
    ),
    "footwork": (lambda: skipping(0, 4), lambda: skipping(0, 3)),
    "comeback": (lambda: run("coins", 8), lambda: run("coins", 9)),
    "photo finish": (lambda: run("coins", 0), lambda: run("coins", 9)),
    "full purse": (lambda: run("coins", 15), lambda: run("coins", 9)),
    "architect": (
        lambda: run("coins", 1, difficulty="expert"),
        lambda: run("coins", 1, "wall 5 5, undo", difficulty="expert"),
    ),
}
FEATS = [feat for entry in games.entries() for feat in entry.feats]


@pytest.mark.slow
@pytest.mark.parametrize("feat", FEATS, ids=lambda feat: feat.name)
def test_a_feat_is_earned_and_nearly_is_not_enough(feat):
    earning, near = (play() for play in CASES[feat.name])
    assert (feat.earned(earning), feat.earned(near)) == (True, False)
    assert near[-1].outcome == earning[-1].outcome
    assert near[-1].status.get("phase") == earning[-1].status.get("phase")
