import pytest

from tests.games.coins import brute_force
from tests.games.coins.scenes import (
    DEAD_HEAT,
    game_on,
    monster,
    odd_board,
    play,
    reason,
    scene,
    wander,
)
from undercroft.engine.dice import Dice
from undercroft.engine.events import Moved, Took

SPRINT = """
    P$$$$$...W
    #........W
    .........W
    ..........
    ..........
    ..........
    ..........
    ..........
    ..........
    .........M
"""


def test_you_step_and_then_the_monster_steps():
    assert scene(SPRINT).apply("right") == [
        Moved("you", (0, 0), (1, 0)),
        Took("you", "coin", (1, 0)),
        Moved("monster", (9, 9), (9, 8)),
    ]


def test_a_blocked_step_is_refused_and_nobody_can_pass():
    game = scene(SPRINT)
    assert reason(game, "down") == "A wall is in the way."
    assert reason(game, "up") == reason(game, "left") == "That is the edge of the board."
    assert "no command 'wait'" in reason(game, "wait")
    assert game.legal_commands() == ["right", "undo"]


def test_a_step_off_the_right_side_does_not_come_back_on_the_left():
    game = scene(DEAD_HEAT)
    play(game, ",".join(["right"] * 9))
    assert reason(game, "right") == "That is the edge of the board."


def test_the_game_ends_with_the_fifth_coin_and_the_monster_does_not_answer_it():
    game = scene(SPRINT)
    assert play(game, "right, right, right, right").outcome is None
    frame = play(game, "right")
    assert (frame.outcome, frame.status["phase"], frame.legal) == ("won", "over", [])
    assert [event.who for event in frame.events] == ["you", "you"]
    assert frame.messages[-1] == "You win, 5 to 0."
    assert {reason(game, c) for c in ("left", "undo", "wall 5 5", "hint")} == {"The game is over."}
    assert game.summary().cause == "won at par"


def test_the_monster_ends_a_game_in_which_you_take_nothing():
    game = scene(DEAD_HEAT)
    while game.outcome is None:
        game.apply("right" if game.frame().you == (0, 0) else "left")
    assert game.frame().messages[-1] == "You lose, 0 to 5."
    assert (game.outcome, game.summary().figures["monster"]) == ("lost", 5)


def test_a_coin_that_both_reach_in_one_turn_is_yours_and_you_may_share_a_tile():
    game = scene(DEAD_HEAT)
    frame = play(game, ",".join(["right"] * 9))
    assert (frame.status["player"], frame.status["monster"]) == (1, 0)
    assert frame.you == monster(game) == (9, 0)
    assert frame.map[0] == ".........P"


def test_the_monster_goes_by_path_and_not_by_sight():
    game = scene("""
        P$$$..WWW.
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        .........$
        ....######
        .....$...M
    """)
    assert game.frame().marks["leg"][-1] == (5, 9)


@pytest.mark.parametrize(
    ("corner", "leg"),
    [
        pytest.param("..$ ... $.M", ((9, 8), (9, 7)), id="lowest y"),
        pytest.param("$.. ... ..M", ((9, 8), (9, 7), (8, 7), (7, 7)), id="up before left"),
    ],
)
def test_the_monster_breaks_ties_the_same_way_every_time(corner, leg):
    spare = "$" * (5 - corner.count("$"))
    rows = [f"P{spare}".ljust(7, ".") + "WWW", *["." * 10] * 6]
    rows += ["......." + row for row in corner.split()]
    assert scene("\n".join(rows)).frame().marks["leg"] == leg


def test_of_two_coins_as_near_on_one_row_the_monster_takes_the_left_one():
    game = scene("""
        P$$$..WWW.
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        .......$.$
        .......#.#
        .........M
    """)
    assert game.frame().marks["leg"] == ((8, 9), (8, 8), (8, 7), (7, 7))


def test_the_route_is_where_the_monster_goes_if_you_take_nothing():
    game = scene(DEAD_HEAT)
    marks = game.frame().marks
    assert marks["leg"] == tuple((9, y) for y in range(8, -1, -1)) == marks["route"][:9]
    walked = []
    while game.outcome is None:
        game.apply("right" if game.frame().you == (0, 0) else "left")
        walked.append(monster(game))
    assert tuple(walked) == marks["route"]


@pytest.mark.slow
@pytest.mark.parametrize("walls", [0, 12, 40, 60])
def test_the_monster_steps_as_the_plain_rules_say_and_there_is_always_a_move(walls):
    for seed in range(10):
        dice = Dice.seeded(seed)
        game = wander(game_on(odd_board(seed, walls)), dice, 3)
        rows = game.frame().map
        coins = brute_force.cells(rows, "$")
        race = brute_force.Race(brute_force.cells(rows, ".$PM"), coins)
        while game.outcome is None:
            before = monster(game)
            frame = wander(game, dice, 1).frame()
            coins -= {frame.you}
            assert monster(game) == (race.chase(before, coins) if coins else before)
            coins -= {monster(game)}
            assert {(thing.x, thing.y) for thing in frame.things} == coins
        assert (game.outcome == "won") == (frame.status["player"] > frame.status["monster"])
