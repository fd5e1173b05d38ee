import pytest

from tests.games.rogue.scenes import (
    LOAF,
    blows,
    enemy,
    journey,
    play,
    refusal,
    scene,
    started_at,
    status,
)
from undercroft.games.rogue.state.terrain import OPEN

TWO_ROOMS = """
    -------
    |@..:.|      -------
    |.....'###   |..%..|
    |.....|  ####'....*|
    -------      -------
"""
LOCKED = TWO_ROOMS.replace("'###", "+###")
FIGHT = """
    --------------
    |@..........v|
    |............|
    --------------
"""


def test_explore_gathers_items_and_leaves_the_exit_to_you():
    game = scene(TWO_ROOMS)
    assert journey(game, "explore")[1] == "Nothing is left to explore but the exit."
    assert (status(game, "depth"), status(game, "gold"), len(game.frame().inventory)) == (1, 15, 1)
    assert refusal(game, "explore") == "Nothing is left to explore but the exit."


def test_explore_says_when_only_locked_doors_are_left():
    assert journey(scene(LOCKED), "explore")[1] == "Only locked doors are left: red."


def test_explore_fetches_a_key_and_opens_its_door():
    game = scene(LOCKED.replace(":", "k"))
    game.apply("explore")
    assert status(game, "gold") == 15


@pytest.mark.parametrize("seed", range(25))
def test_explore_uncovers_the_whole_of_a_level_without_enemies(seed):
    game = started_at(seed, depth=2 + seed % 20)
    level = game.world.level
    for tile in list(level.mimics):
        level.unmask(tile)
    for foe in list(level.enemies):
        level.remove(foe)
    assert journey(game, "explore")[1] == "Nothing is left to explore but the exit."
    assert (level.items, level.doors) == ({}, {})
    assert level.known.translate(OPEN) == level.terrain.translate(OPEN)


def test_explore_ends_even_among_dead_ends():
    assert journey(scene("-\n ###@###"), "explore")[1] == "Nothing is left to explore."


@pytest.mark.parametrize("command", ["explore", "travel 5 1"])
def test_journeys_pass_by_what_you_dropped(command):
    game = scene(TWO_ROOMS.replace(":", "."), carrying=[LOAF])
    play(game, "drop food 1", "right", "down", "down", "left", command)
    assert game.frame().inventory == []


def test_explore_passes_by_what_you_cannot_carry_and_fetches_it_once_you_can():
    game = scene(TWO_ROOMS, carrying=[LOAF] * 9)
    game.apply("explore")
    assert [thing.kind for thing in game.frame().things] == ["food", "exit"]
    play(game, "use food 1", "explore")
    assert game.frame().you == (4, 1)


def test_explore_stops_as_soon_as_an_enemy_appears_and_will_not_start_again():
    game = scene(TWO_ROOMS.replace("....*", "....v"))
    assert journey(game, "explore")[1] == "You stop: a vampire is in sight."
    assert game.frame().you == (10, 3)
    assert refusal(game, "explore") == "You cannot explore with a vampire in sight."


def test_a_journey_stops_when_you_are_hurt():
    game = scene(FIGHT.replace("@..", "@.g"), dexterity=1)
    enemy(game).invisible = True
    assert journey(game, "travel 9 1") == (["right"], "You stop: you are hurt.")


def test_travel_takes_a_shortest_way():
    assert journey(scene(TWO_ROOMS), "travel 3 3") == (
        ["down", "down", "right", "right"],
        "You have arrived.",
    )


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("travel 15 3", "You know of no way there."),
        ("travel 40 20", "You know of no way there."),
        ("travel 0 0", "A wall is in the way."),
        ("travel 1 1", "You are there already."),
        ("travel 6 2", "The door is locked. Find the red key."),
        ("exit", "You have not found the exit yet."),
        ("run up", "A wall is in the way."),
        ("run north", "You can run up, down, left or right."),
    ],
)
def test_a_journey_says_why_it_will_not_start(command, reason):
    assert refusal(scene(LOCKED), command) == reason


@pytest.mark.parametrize("command", ["travel 9 1", "travel 12 1", "run right"])
def test_with_an_enemy_hunting_you_a_journey_is_one_step(command):
    game = scene(FIGHT)
    enemy(game).hunting = True
    assert journey(game, command) == (["right"], "You stop: a vampire is after you.")


def test_travel_goes_on_past_an_idle_enemy_that_was_in_sight_until_it_notices_you():
    game = scene("""
        ----------------
        |@............v|
        ----------------
    """)
    assert journey(game, "travel 12 1") == (["right"] * 5, "You stop: a vampire is after you.")


def test_a_journey_never_attacks():
    game = scene(FIGHT.replace("@.", "@z"))
    for command in ("travel 2 1", "run right"):
        assert refusal(game, command) == "The zombie is in the way. Step at it to attack."
    assert blows(game.apply("travel 5 1"), "you") == []
    assert game.frame().you == (1, 2)


def test_journeys_step_on_the_exit_only_when_sent_there():
    hall = FIGHT.replace("@..", "@.%").replace("v", ".")
    game = scene(hall)
    assert journey(game, "run right") == (["right"], "You stop short of the exit.")
    game.apply("travel 5 1")
    assert (game.frame().you, status(game, "depth")) == ((5, 1), 1)
    for command in ("exit", "travel 3 1"):
        game = scene(hall)
        assert journey(game, command) == (["right", "right"], None)
        assert status(game, "depth") == 2


def test_run_stops_at_items_walls_and_doorways_and_follows_bends():
    game = scene(TWO_ROOMS)
    stops = [
        (journey(game, f"run {direction}")[1], game.frame().you)
        for direction in ("right", "right", "down", "right", "right")
    ]
    assert stops == [
        ("You stop at an item.", (4, 1)),
        ("You can run no farther.", (5, 1)),
        ("You stop beside a doorway.", (5, 2)),
        ("You stop at a doorway.", (6, 2)),
        ("You stop at a doorway.", (13, 3)),
    ]


def test_run_stops_short_of_what_you_dropped():
    game = scene("------\n|@...|\n------", carrying=[LOAF])
    game.apply("drop food 1")
    assert refusal(game, "run right") == "You stop short of what you dropped."


def test_a_journey_leaves_the_same_game_as_its_bare_steps():
    whole, stepped, replayed = (scene(TWO_ROOMS) for _ in range(3))
    steps, _ = journey(stepped, "explore")
    assert whole.apply("explore") == play(replayed, *steps)
    assert stepped.snapshot() == replayed.snapshot()
    for game in (whole, stepped):  # taken whole, it differs only in keeping every message
        game.apply("wait")
    assert whole.snapshot() == stepped.snapshot()
