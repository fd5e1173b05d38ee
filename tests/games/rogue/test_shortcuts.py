"""Shortcuts, advice, questions and held keys: what the game does for a person at the keys."""

import pytest
from msgspec.structs import replace

import undercroft
from tests.games.rogue.scenes import DAGGER, LOAF, SWORD, play, scene, status
from undercroft.engine.commands import Refused
from undercroft.engine.dice import Dice
from undercroft.games.rogue.state.items import Item

ROOM = """
    -------
    |@....|
    |.....|
    -------
"""
APPLE, HAM = Item("food", "apple", 5), Item("food", "ham", 15)


def press(game, intent):
    game.apply(command := game.command_for(intent))
    return command


def test_fight_strikes_the_weakest_neighbour():
    game = scene("""
        -----
        |z@g|
        |.O.|
        -----
    """)
    assert game.command_for("fight") == "right"


def test_fight_steps_toward_the_nearest_enemy_and_around_what_is_not_wanted():
    game = scene(
        """
        ----------
        |z...@).z|
        |........|
        ----------
        """,
        carrying=[SWORD] * 9,
    )
    assert game.command_for("fight") == "left"


@pytest.mark.parametrize(
    ("intent", "reason"), [("fight", "No enemy"), ("eat", "no food"), ("wield", "no better weapon")]
)
def test_a_shortcut_with_nothing_to_do_says_so(intent, reason):
    with pytest.raises(Refused, match=reason):
        scene(ROOM).command_for(intent)


def test_programs_are_offered_no_shortcuts():
    with pytest.raises(Refused, match="no command 'fight'"):
        scene(ROOM).apply("fight")


@pytest.mark.parametrize(("wound", "slot"), [(1, 2), (7, 2), (9, 3), (12, 3), (13, 1), (21, 1)])
def test_eat_takes_what_comes_nearest_to_the_wound(wound, slot):
    game = scene(ROOM, carrying=[HAM, APPLE, LOAF], hp=22 - wound)
    assert game.command_for("eat") == f"use food {slot}"


def test_a_better_weapon_in_the_backpack_is_pointed_out_until_it_is_wielded():
    game = scene(ROOM, carrying=[DAGGER, SWORD])
    assert "sword (+4)" in game.advice()
    assert press(game, "wield") == "use weapon 2"
    assert game.advice() is None


@pytest.mark.parametrize("first", [[], ["right", "right"]], ids=["from afar", "standing on it"])
def test_a_better_weapon_is_not_passed_in_silence_when_the_pocket_is_full(first):
    club = Item("weapon", "club", 2)
    game = scene(ROOM.replace("@..", "@.)"), carrying=[club, DAGGER, *[club] * 7])
    play(game, "use weapon 1", *first)
    assert "sword (+4). Make room" in game.advice()
    assert press(game, "wield") == "drop weapon 2"
    for _ in range(3):
        if game.advice():
            press(game, "wield")
    assert status(game, "weapon") == "sword (+4)"


def test_an_enemy_that_is_seen_before_the_way_to_it_leaves_a_way_on():
    for intent in ("fight", "travel"):
        game = undercroft.new_game("rogue", "36")
        game.apply("explore")
        (ghost,) = game.frame().others
        travel, turn = f"travel {ghost.x} {ghost.y}", game.frame().turn
        for stuck in ("explore", travel):
            with pytest.raises(Refused):
                game.apply(stuck)
        with pytest.raises(Refused, match="Fight goes to meet it"):
            game.command_for("explore")
        press(game, travel if intent == "travel" else intent)
        assert game.frame().turn > turn


@pytest.mark.parametrize("command", ["explore", "right", "run right", "travel 3 1", "exit"])
def test_with_one_blow_to_live_a_walk_over_an_item_asks_alike_for_a_mimic_and_the_real_thing(
    command,
):
    def warning(item, hp):
        return scene(f"------\n|@{item}.%|\n------", hp=hp).warning_before(command)

    assert "one blow could kill" in warning("M", 3)
    assert warning("M", 3) == warning("*", 3)
    assert warning("M", 4) is None


def test_a_known_way_without_a_possible_mimic_needs_no_question():
    game = scene(ROOM.replace("@....", "@:..*"), hp=1)
    assert [game.warning_before(each) for each in ("right", "travel 4 1", "wait")] == [None] * 3


def test_what_would_be_refused_is_refused_and_not_asked_about():
    with pytest.raises(Refused, match="zombie in sight"):
        scene(ROOM.replace("@....", "@...z"), hp=1).warning_before("explore")


def test_wasting_food_and_dropping_the_weapon_in_hand_ask_first():
    game = scene(ROOM, carrying=[LOAF, DAGGER, SWORD])
    game.apply("use weapon 2")
    assert "loaf would be wasted" in game.warning_before("use food 1")
    assert "in your hand" in game.warning_before("drop weapon 2")
    game.world.hero.hp -= 1
    assert [game.warning_before(each) for each in ("use food 1", "drop weapon 1")] == [None] * 2


def test_a_held_key_stops_with_its_reason():
    def reason(picture, **earlier):
        game = scene(f"----------\n|{picture}|\n----------")
        now = game.frame()
        return game.reason_to_stop(replace(now, **earlier), now, "right")

    assert reason("@......z") is None
    assert reason("@......z", others=[]) == "You stop: a zombie is in sight."
    assert reason("@..O....") == "You stop: an ogre is near."
    assert reason("@%......") == "You stop short of the exit."
    assert reason("@.......", status={"depth": 1, "hp": 23}) == "You stop: you are hurt."
    assert reason("@.......", status={"depth": 0}) == "You stop: this is a new level."


@pytest.mark.parametrize("seed", range(12))
def test_shortcuts_and_explore_always_leave_a_way_on_and_no_unasked_walk_kills(seed):
    game, dice = undercroft.new_game("rogue", seed), Dice.seeded(seed)
    game.world.hero.strength = 100
    for _ in range(150):
        game.world.hero.hp = dice.between(1, 8)
        intents = ["fight"] if game.frame().others else ["wield", "explore", "exit"]
        for intent in intents:
            try:
                warning = game.warning_before(command := game.command_for(intent))
                if warning:
                    game.world.hero.hp = game.world.hero.max_hp
                game.apply(command)
                break
            except Refused:
                assert intent != intents[-1]
        if game.outcome:
            assert intent != "explore"
            break
