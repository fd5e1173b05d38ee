"""A scene for each boon of rules 1, played without it and with it."""

import pytest
from msgspec.structs import replace

from tests.games.delve.scenes import hp, hps, intents, picture, play, scene
from undercroft.games.delve.roaming.loot import gain_boon
from undercroft.games.delve.versions.first import RULESET
from undercroft.games.fight.rules import Boon
from undercroft.games.fight.terrain import POINTS


def figure(name):
    return lambda game: game.frame().status[name]


# The drawing, its options, the commands, what to look at, and that without and with the boon.
SCENES = {
    "momentum": ("z@z", {"hps": [2, 6]}, ["shove left"], figure("shove_in"), 2, 0),
    "long-arm": ("@z.._", {}, ["shove right"], hps, [6], []),
    "crusher": ("@z", {}, ["shove right"], hps, [4], [2]),
    "shockwave": ("z@z", {}, ["shove right"], hps, [6, 4], [4, 4]),
    "brawler": ("@v", {}, ["shove right", "right"], figure("shove_in"), 1, 0),
    "daze": ("@z..", {}, ["shove right", "wait"], picture, "@z..", "@.z."),
    "matador": ("@...Oa ......", {"hps": [9]}, ["wait", "down"], hps, [6, 4], [3, 4]),
    "opportunist": ("@O", {}, ["wait", "wait", "right"], hps, [7], [5]),
    "ambush": ("@v", {}, ["right", "right"], hps, [4], [3]),
    "anvil": ("@v&", {}, ["right"], hps, [7], [5]),
    "executioner": ("@a", {}, ["right"], hps, [1], []),
    "interrupt": ("@O", {}, ["wait", "right"], hp, 14, 20),
    "terror": ("z@z", {"hps": [3, 6]}, ["left"], hp, 18, 20),
    "shrapnel": ("@zzz", {"hps": [3, 1, 6]}, ["right"], hps, [1, 6], [4]),
    "thorns": ("@z", {}, ["wait"], hps, [6], [4]),
    "thick-skin": ("@O", {}, ["wait", "wait"], hp, 14, 16),
    "buckler": ("@z", {}, ["wait", "wait"], hp, 16, 17),
    "sure-foot": ("@^.^z", {}, ["right"], lambda game: [hp(game), *hps(game)], [18, 4], [20, 2]),
    "second-wind": ("@z", {"hp": 5}, ["right", "right"], hp, 5, 6),
    "glutton": ("@&z", {"hp": 5, "belt": ("food",)}, ["use 1"], hp, 9, 11),
    "greed": ("@z", {}, ["right", "right"], figure("gold"), 8, 12),
}


@pytest.mark.parametrize("boon", [kind for kind in RULESET.boons if kind != "vigour"])
def test_a_boon_changes_its_rule(boon):
    drawing, options, commands, seen, *expected = SCENES[boon]
    games = [scene(drawing, boons=boons, **options) for boons in ((), (boon,))]
    assert [seen(play(game, *commands)) for game in games] == expected


def test_vigour_raises_max_hp_and_heals_as_much():
    game = scene("@z", hp=10)
    gain_boon(game.world, "vigour")
    assert (hp(game), game.frame().status["max_hp"]) == (15, 25)


def test_second_wind_heals_only_up_to_half_your_hp():
    assert hp(play(scene("@z", hp=10, boons=("second-wind",)), "right", "right")) == 10


def test_boons_combine_into_a_shove_that_clears_a_room():
    boons = ("shockwave", "long-arm", "momentum", "daze")
    game = play(scene("_..z@z.._ ....v....", boons=boons), "shove left")
    assert (hps(game), intents(game), game.frame().status["shove_in"]) == ([8], ["recover"], 0)


@pytest.mark.parametrize(
    ("moment", "drawing", "command", "tiles"),
    [
        ("move", "@...z", "right", [(2, 1)]),
        ("move", "@z", "right", []),
        ("wound", "@z", "wait", [(1, 1)]),
        ("wound", "@..z", "wait", []),
        ("collision", "@zz.", "shove right", [(2, 1), (3, 1)]),
        ("collision", "@z..", "shove right", []),
        ("kill", "@z_z", "shove right", [(3, 1)]),
    ],
)
def test_a_boon_that_reacts_is_one_row(moment, drawing, command, tiles):
    came_to = []

    def effect(fight, subject, amount, name):
        came_to.append((POINTS[subject.tile], amount, name))

    rules = replace(RULESET, boons={"new": Boon("", 3, when=moment, effect=effect)})
    scene(drawing, boons=("new",), ruleset=rules).apply(command)
    assert came_to == [(tile, 3, "new") for tile in tiles]
