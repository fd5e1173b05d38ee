"""Each theme, on a room that has it and on one that comes near."""

import pytest

from tests.games.tactics.scenes import story
from undercroft.games.tactics.rooms.themes import THEMES, theme_of

BOAR = "..../B.@z/..../zombie: hp 4/boar: aims at you"
# A room and moves that show the theme, and then a room and moves that do not.
CASES = {
    "stagger": (("@z", "right"), ("@O", "right")),
    "dodge": (
        ("@.a/.../archer: aims at you", "down"),
        ("@a/../archer: aims at you", "shove right"),
    ),
    "wall": (("@z", "shove right"), ("@zz", "shove right")),
    "collision": (("@zz", "shove right"), ("@z", "shove right")),
    "pit": (("@O_", "shove right"), ("_@.B/..../boar: aims at you", "down")),
    "spikes": (("@O^", "shove right"), ("@O.^", "shove right")),
    "friendly fire": ((BOAR, "up"), ("..../B.@./...z/boar: aims at you", "up")),
    "bait": (("a.@.O/.....", "wait, down"), (BOAR, "up")),
    "line of fire": (
        ("@../z../..a/archer: aims left", "shove down"),
        ("z../@../z.a/archer: aims left", "shove up"),
    ),
    "charge": (("B.@_/....", "wait, down"), ("B.@_/..../boar: aims at you", "down")),
    "shield": (
        ("../@K/../knight: faces left, rests 3", "up, right, down"),
        ("@K/knight: faces left", "right"),
    ),
    "waiting": (("@.z", "wait, right"), ("@z", "right")),
    "water": (
        ("@.b~/...~/...z/zombie: hp 5, on water, rests 3", "right, left"),
        ("@.b~/...z/zombie: hp 5, on water, rests 3", "right, left"),
    ),
    "fire": (("@.z/zombie: on fire", "wait"), ('@."z/zombie: rests 2', "wait")),
    "spear": (("@zb/zombie: hp 3/spear", "right"), ("@z./zombie: hp 3/spear", "right")),
    "axe": (("@z/.b/zombie: hp 3/axe", "right"), ("@z/zombie: hp 3/axe", "right")),
    "hammer": (("@O_/hammer", "right"), ("@b_/hammer", "right")),
    "rapier": (("@.b/rapier", "right"), ("@b./rapier", "right")),
    "bomb": (("@.b/bomb", "use 1 right"), ("@b./bomb", "right")),
    "hook": (("@_b/hook", "use 1 right"), ("@_b/bomb", "use 1 right")),
    "blink": (("@b./blink", "use 1 right"), ("@b./blink", "right")),
    "swap": (("@.b/swap", "use 1 right"), ("@b./swap", "right")),
    "dancer": (("@z./you: dancer", "vault right"), ("@z./you: dancer", "right")),
    "trickster": (("@.b/you: trickster", "swap right"), ("@.b/swap", "use 1 right")),
    "sapper": ((".@b/you: sapper", "mine left"), ("@$b/you: sapper", "wait")),
    "horn": (("@b_/horn", "use 1"), ("@b_/horn", "shove right")),
}


@pytest.mark.parametrize("theme", [name for name in THEMES if name != "timing"])
def test_a_theme_is_seen_where_it_is_and_not_elsewhere(theme):
    shown = [THEMES[theme].shows(story(f"6 turns/{text}", moves)) for text, moves in CASES[theme]]
    assert shown == [True, False]


def test_a_room_is_named_for_its_most_striking_theme_and_always_has_one():
    assert theme_of(story("6 turns/B.@_/....", "wait, down")) == "charge"
    assert theme_of(story("6 turns/@b", "right")) == "timing"
