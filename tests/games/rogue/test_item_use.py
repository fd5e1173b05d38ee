import pytest

from tests.games.rogue.scenes import (
    DAGGER,
    ELIXIR,
    LOAF,
    SWORD,
    play,
    refusal,
    scene,
    status,
)
from undercroft.engine.frame import Slot
from undercroft.games.rogue.numbers import ELIXIR_TURNS
from undercroft.games.rogue.state.items import Item

ROOM = """
    ------
    |@...|
    ------
"""


@pytest.mark.parametrize(("hp", "after"), [(5, 15), (20, 22)])
def test_food_heals_but_never_past_max_hp(hp, after):
    game = scene(ROOM, carrying=[LOAF], hp=hp, max_hp=22)
    game.apply("use food 1")
    assert (status(game, "hp"), game.frame().turn, game.frame().inventory) == (after, 1, [])
    assert game.summary().figures["food"] == 1


@pytest.mark.parametrize("stat", ["strength", "dexterity", "max_hp"])
def test_a_scroll_is_for_good(stat):
    game = scene(ROOM, carrying=[Item("scroll", stat, 2)])
    before = status(game, stat)
    play(game, "use scroll 1", *["wait"] * 50)
    assert status(game, stat) == before + 2
    assert game.summary().figures["scrolls"] == 1


@pytest.mark.parametrize("stat", ["strength", "dexterity", "max_hp"])
def test_an_elixir_lasts_for_its_turns(stat):
    game = scene(ROOM, carrying=[Item("elixir", stat, 5)])
    before = status(game, stat)
    game.apply("use elixir 1")
    assert list(status(game, "effects").values()) == [ELIXIR_TURNS]
    play(game, *["wait"] * (ELIXIR_TURNS - 1))
    assert status(game, stat) == before + 5
    game.apply("wait")
    assert (status(game, stat), status(game, "effects")) == (before, {})
    assert "wears off" in game.frame().messages[0]
    assert game.summary().figures["elixirs"] == 1


def test_elixirs_add_up_and_each_ends_in_its_own_time():
    game = scene(ROOM, carrying=[ELIXIR, ELIXIR])
    play(game, "use elixir 1", "wait", "use elixir 1")
    assert status(game, "effects") == {"+10 strength": ELIXIR_TURNS - 2}
    play(game, *["wait"] * (ELIXIR_TURNS - 2))
    assert status(game, "effects") == {"+5 strength": 2}


@pytest.mark.parametrize("kind", ["elixir", "scroll"])
def test_a_gain_of_max_hp_heals_by_as_much(kind):
    game = scene(ROOM, carrying=[Item(kind, "max_hp", 10)], hp=3, max_hp=22)
    game.apply(f"use {kind} 1")
    assert (status(game, "hp"), status(game, "max_hp")) == (13, 32)


@pytest.mark.parametrize(("hp", "after"), [(1, 1), (32, 22)])
def test_the_end_of_an_elixir_takes_only_the_hp_that_no_longer_fit(hp, after):
    game = scene(ROOM, carrying=[Item("elixir", "max_hp", 10)], max_hp=22)
    game.apply("use elixir 1")
    game.world.hero.hp = hp
    play(game, *["wait"] * ELIXIR_TURNS)
    assert (status(game, "hp"), game.outcome) == (after, None)


def test_the_wielded_weapon_stays_in_the_backpack():
    game = scene(ROOM, carrying=[DAGGER, SWORD])
    game.apply("use weapon 2")
    assert status(game, "weapon") == "sword (+4)"
    assert game.frame().inventory == [
        Slot("weapon", 1, "dagger (+1)", "+1 damage", amount=1),
        Slot("weapon", 2, "sword (+4)", "+4 damage", in_use=True, amount=4),
    ]
    assert "already" in refusal(game, "use weapon 2")
    game.apply("unwield")
    assert (status(game, "weapon"), len(game.frame().inventory)) == (None, 2)
    assert refusal(game, "unwield") == "You wield no weapon."


@pytest.mark.parametrize(("dropped", "left"), [(1, "sword (+4)"), (2, None), (3, "sword (+4)")])
def test_dropping_a_weapon_empties_your_hand_only_if_it_was_there(dropped, left):
    game = scene(ROOM, carrying=[DAGGER, SWORD, DAGGER])
    play(game, "use weapon 2", f"drop weapon {dropped}")
    assert status(game, "weapon") == left


def test_a_dropped_item_lands_on_the_nearest_free_floor_and_can_be_taken_again():
    game = scene(ROOM.replace("@..", "@*%"), carrying=[LOAF])
    game.apply("drop food 1")
    assert (game.frame().map[1][:6], game.frame().turn) == ("|@*%:|", 1)
    game = scene(ROOM, carrying=[LOAF])
    play(game, "drop food 1", "right")
    assert [slot.name for slot in game.frame().inventory] == ["loaf"]


def test_an_item_dropped_in_a_corridor_lands_in_the_nearest_room():
    game = scene(
        """
        ----
        |..'#@###
        ----
        """,
        carrying=[LOAF],
    )
    game.apply("drop food 1")
    assert game.frame().map[1].strip() == "|.:'#@###"


def test_nothing_can_be_dropped_where_no_floor_is_free():
    game = scene(ROOM.replace("...", "**."), carrying=[LOAF, LOAF])
    assert "drop food 1" in game.legal_commands()
    game.apply("drop food 1")
    assert "no free floor" in refusal(game, "drop food 1")
    assert game.legal_commands() == ["right", "use food 1", "wait"]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("use food 0", "only number 1"),
        ("use food 2", "only number 1"),
        ("drop food -1", "only number 1"),
        ("use scroll 1", "no scroll"),
        ("use food one", "not a whole number"),
        ("use hat 1", "'hat' is not"),
        ("use food", "use KIND N"),
    ],
)
def test_an_item_that_you_do_not_have_is_refused(command, reason):
    assert reason in refusal(scene(ROOM, carrying=[LOAF]), command)
