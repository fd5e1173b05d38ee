"""A scene for each boon that rules 2 add, played without it and with it."""

import pytest

from tests.games.delve.scenes import figure, hp, hps, picture, play, scene, wounds
from undercroft.games.delve.roaming.loot import gain_boon
from undercroft.games.delve.versions import first, second
from undercroft.games.fight.enemies import ENEMIES
from undercroft.games.fight.signatures import SHOVE, SIGNATURES

RULES = second.RULESET
BITE = ENEMIES["vampire"].attacks[0].damage
ARROW = "@.a ...", "wait, down"  # it misses
KILL = "@z&v", "right"  # and the fight goes on


def fight(drawing, commands, *boons, oaths=(), hp=20):
    """Nobody yields. A zombie has 1 HP, and the rest have 30. The boons pick the hero."""
    hero = next((h for b in boons if (h := RULES.families.get(b, b)) in SIGNATURES), "guard")
    lives = [1 if cell == "z" else 30 for cell in drawing if cell.isalpha()]
    boons = tuple(boon for boon in boons if boon != hero)
    game = scene(drawing, hero=hero, oaths=("merciless", *oaths), boons=boons, hp=hp, hps=lives)
    return play(game, *filter(None, commands.split(", ")))


def amount(boon):
    return RULES.boons[boon].amount


def dealt(place):
    return lambda game: 30 - hps(game)[place]


def status(name):
    return lambda game: figure(game, name)


def count(glyph):
    return lambda game: picture(game).count(glyph)


def rest(game):
    return game.frame().others[0].rest


# The drawing, the commands, what to measure, and what the boon adds to that if not its amount.
SCENES = {
    "patience": ("@..v", "wait", status("might")),
    "riposte": (*ARROW, status("might")),
    "bloodlust": (*KILL, status("might")),
    "run-up": ("@...v", "right", status("might")),
    "cleave": ("@vv", "right", dealt(1)),
    "berserker": ("@v", "right", dealt(0)),
    "giant-slayer": ("@O", "right", dealt(0)),
    "whirlwind": ("v@v", "right", dealt(0)),
    "glass-blade": ("@v", "right", dealt(0)),
    "domino": ("@zv_", "right", count("v"), -1),
    "soul-bolt": (*KILL, dealt(0)),
    "harvest": (*KILL, hp),
    "backlash": (*ARROW, dealt(0)),
    "daredevil": ("@.a ..v", "wait, down", hp, BITE),
    "feud": ("@...Oa ......", "wait, down", rest, amount("feud") - 1),
    "poise": (*ARROW, lambda game: figure(game, "shove_in") == 0, 1),
    "parting-cut": (".@v", "left", dealt(0)),
    "elbows": ("@.v", "right", dealt(0)),
    "fleet": ("@...v", "right", status("shove_in"), -amount("fleet")),
    "embers": ("@...v", "right", count('"'), 1),
    "trip": ("@.v", "right", hp, BITE),
    "virtuoso": ("@v.", "shove right", status("shove_in"), -SHOVE.blows),
    "heavy-hand": ("@v_", "right", count("v"), -1),
    "brace": ("@v", "wait", hp),
    "roar": ("@v_", "wait", count("v"), -1),
    "bulwark": ("@v.", "shove right", status("guard")),
    "trophy": (*KILL, status("guard")),
    "high-kick": ("@v.", "vault right", dealt(0)),
    "dazzle": ("@v.v", "vault right", hp, BITE),
    "pirouette": ("@v.v", "vault right", dealt(1)),
    "backstab": ("@.v", "swap right", dealt(0)),
    "vertigo": ("@.v", "swap right", rest, amount("vertigo") - 1),
    "decoy": ("v@.v", "swap right", dealt(0)),
    "powder": (".@v", "mine left", dealt(0)),
    "tripwire": ("@.v", "mine right", hp, BITE),
    "booby-trap": (*KILL, count("$"), 1),
}
OPTIONS = {"harvest": {"hp": 1}, "poise": {"oaths": ["rusty"]}, "fleet": {"oaths": ["rusty"]}}


@pytest.mark.parametrize("boon", [kind for kind in RULES.boons if kind not in first.RULESET.boons])
def test_a_boon_changes_its_rule(boon):
    drawing, commands, measure, gain, *_ = *SCENES[boon], amount(boon)
    family = [RULES.families[boon]] * (RULES.families[boon] in SIGNATURES)
    without, with_it = (
        measure(fight(drawing, commands, *boons, **OPTIONS.get(boon, {})))
        for boons in (family, [boon])
    )
    assert with_it - without == gain != 0


def test_your_next_blow_spends_your_might_which_has_a_limit():
    game = fight("@&v v..", "", "patience")
    play(game, *["wait"] * RULES.most_might)
    assert figure(game, "might") == RULES.most_might
    game = fight("@v", "wait, right", "patience")
    assert (dealt(0)(game), figure(game, "might")) == (3 + amount("patience"), 0)


def test_a_cleave_carries_your_might():
    game = fight("@OO", "wait, right", "patience", "cleave")
    assert ("ogre", amount("cleave") + amount("patience"), "cleave") in wounds(game)


@pytest.mark.parametrize("boon", [k for k, b in RULES.boons.items() if "max_hp" in (b.price or ())])
def test_a_price_in_max_hp_is_paid_at_once_and_never_kills(boon):
    healthy, dying = fight("@v", ""), fight("@v", "", hp=1)
    for game in (healthy, dying):
        gain_boon(game.world, boon)
    left = 20 + RULES.boons[boon].price[1]
    assert (hp(healthy), figure(healthy, "max_hp"), hp(dying)) == (left, left, 1)


def test_the_other_prices_are_paid_in_a_fight():
    glass, trip = (RULES.boons[boon].price[1] for boon in ("glass-blade", "trip"))
    assert hp(fight("@v", "wait", "glass-blade")) == 20 - BITE - glass
    assert dealt(0)(fight("@v", "right", "trip")) == 3 + trip


def test_a_harvest_gets_nothing_from_a_skeleton():
    game = scene("@x&O", rules=2, boons=("harvest",), hp=1, hps=[1])
    assert (hps(play(game, "right")), hp(game)) == ([ENEMIES["ogre"].hp], 1)


def test_embers_burn_whoever_follows_you():
    assert dealt(0)(fight("..@v", "left, left", "embers")) == RULES.fire_damage


def test_a_chain_that_begins_with_your_step_pushes_nobody_onto_you():
    game = fight("@. zv .z", "right", "parting-cut", "shrapnel", "domino")
    assert picture(game) == ".@ .v .."


def test_an_enemy_that_a_boon_will_stagger_is_not_said_to_die():
    game = fight("@v", "", "roar")
    assert (game.frame().others[0].doing, hp(play(game, "wait"))) == ("loses its turn", 20)
    assert fight("@v_", "", "roar").frame().others[0].doing == "dies before it acts"


def test_a_booby_trap_is_told():
    assert fight(*KILL, "booby-trap").frame().messages[-1] == "You leave a mine."


def test_a_step_that_kills_you_sets_off_no_boon():
    game = fight("v@^", "right", "parting-cut", "embers", hp=1)
    assert (game.outcome, hps(game), picture(game)) == ("lost", [30], "v.@")


def test_a_move_that_is_always_ready_is_so_under_the_rusty_oath():
    assert "shove right" in fight("@v", "", "virtuoso", oaths=["rusty"]).legal_commands()
