from tests.games.rogue.scenes import LOAF, attackers, play, refusal, scene, status
from undercroft.engine.events import Entered, Moved, Took
from undercroft.engine.frame import Thing
from undercroft.games.rogue.making.levels import generate
from undercroft.games.rogue.numbers import PACK_SIZE

VAULT = """
    ----
    |k@+##
    ----
"""

STAIRS = """
    ------
    |@k%.|
    ------
"""


def test_a_step_moves_you_and_takes_a_turn():
    game = scene(STAIRS)
    assert game.apply("right")[0] == Moved("you", (1, 1), (2, 1))
    assert (game.frame().you, game.frame().turn) == ((2, 1), 1)
    assert game.summary().figures["tiles_walked"] == 1


def test_waiting_takes_a_turn_and_heals_nothing():
    game = scene(STAIRS, hp=5)
    play(game, *["wait"] * 300)
    assert (game.frame().turn, status(game, "hp")) == (300, 5)


def test_a_step_into_a_wall_is_refused():
    game = scene(STAIRS)
    assert refusal(game, "up") == "A wall is in the way."
    assert game.legal_commands() == ["right", "wait"]


def test_a_door_without_its_key_is_refused_and_names_the_colour():
    game = scene(VAULT)
    game.world.hero.keys.append("blue")
    assert "red key" in refusal(game, "right")
    assert "right" not in game.legal_commands()
    assert Thing("door", 3, 1, "locked red door", "red") in game.frame().things


def test_a_key_opens_its_door_for_good_without_moving_you():
    game = scene(VAULT)
    play(game, "left", "right", "right")
    frame = game.frame()
    assert (frame.map[1][:5], frame.turn) == ("|.@' ", 3)
    assert frame.messages == ["You unlock the red door."]
    play(game, "right", "right", "left", "left")
    assert game.frame().you == (2, 1)


def test_a_key_takes_no_room_and_cannot_be_dropped():
    game = scene(VAULT)
    assert Took("you", "key", (1, 1)) in game.apply("left")
    assert (status(game, "keys"), game.frame().inventory) == (["red"], [])
    assert "'key'" in refusal(game, "drop key 1")


def test_treasure_becomes_gold_and_score():
    game = scene(STAIRS.replace("k", "*"))
    game.apply("right")
    assert status(game, "gold") == game.summary().score == 15
    assert game.frame().ground == "."


def test_what_does_not_fit_stays_on_the_floor_and_other_kinds_still_fit():
    game = scene(STAIRS.replace("k%", ":!"), carrying=[LOAF] * PACK_SIZE)
    game.apply("right")
    assert game.frame().ground == ":"
    assert game.frame().messages == ["You leave a loaf: you carry 9 of that kind already."]
    game.apply("right")
    assert [slot.kind for slot in game.frame().inventory] == ["food"] * 9 + ["elixir"]


def test_the_exit_leads_down_and_keys_vanish():
    game = scene(STAIRS, carrying=[LOAF])
    assert Entered(2) in play(game, "right", "right")
    assert (status(game, "depth"), status(game, "keys")) == (2, [])
    assert len(game.frame().inventory) == 1


def test_the_modifier_sets_the_counts_of_the_next_level():
    game = scene(STAIRS)
    game.world.difficulty.modifier = 150
    play(game, "right", "right")
    level, _ = generate(game.world.seeds[1], 2, 150)
    assert game.world.level.items == level.items
    assert len(level.enemies) + len(level.mimics) == 6


def test_the_last_exit_wins_before_anyone_can_strike():
    game = scene(STAIRS.replace("@k%.", ".@%z"), depth=21, hp=1)
    assert attackers(game.apply("right")) == []
    assert (game.outcome, game.summary().figures["depth"], game.frame().turn) == ("won", 21, 1)
    assert game.legal_commands() == []
    assert refusal(game, "wait") == refusal(game, "left") == "The run is over."
