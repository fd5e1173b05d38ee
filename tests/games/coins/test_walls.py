import pytest

from tests.games.coins import brute_force
from tests.games.coins.scenes import EXAMPLE, game_on, odd_board, play, reason, scene, wander
from undercroft.engine.dice import Dice
from undercroft.engine.events import Built
from undercroft.engine.grid import Grid

NOOKS = """
    P.#.....#$
    #.......#.
    ..........
    ..$.......
    ......$...
    ###.......
    ..#.$.....
    ..#....$..
    ###......#
    .........M
"""

# One ring, with every coin on it. The gap along the top is long enough for three walls; the one
# at (9, 8) is not, and once the ring is cut there every other tile is needed.
RING = """
    P.......$.
    .########.
    .########.
    .########.
    .########$
    $########.
    .########.
    .########$
    .########.
    ....$....M
"""


@pytest.mark.parametrize(
    ("at", "why"),
    [
        ((0, 0), "A wall cannot go on your start."),
        ((9, 9), "A wall cannot go on the monster's start."),
        ((2, 3), "A wall cannot go on a coin."),
        ((2, 0), "There is a wall there already."),
        ((1, 0), "A wall there would shut you in."),
        ((8, 9), "A wall there would cut you off from the monster."),
        ((9, 1), "A wall there would cut you off from the coin at (9, 0)."),
    ],
)
def test_a_refused_wall_gives_the_reason_that_the_frame_gives(at, why):
    game = scene(NOOKS)
    assert reason(game, "wall {} {}".format(*at)) == why
    assert {(r.x, r.y): r.reason for r in game.frame().refusals}[at] == why


def test_a_wall_must_leave_room_for_the_rest():
    game = scene(RING)
    assert "no room for the rest" in reason(game, "wall 9 8")
    assert play(game, "wall 1 0, wall 2 0, wall 3 0").status["phase"] == "race"


def test_a_wall_may_stand_on_floor_that_nobody_can_reach():
    assert scene(NOOKS).apply("wall 0 6") == [Built((0, 6))]


def test_your_own_wall_is_a_wall_and_is_marked():
    game = scene(EXAMPLE)
    frame = play(game, "wall 2 0")
    assert frame.map[0] == "P.#..#...."
    assert frame.marks["yours"] == ((2, 0),)
    assert reason(game, "wall 2 0") == "There is a wall there already."


def test_the_race_starts_with_the_third_wall_and_not_before():
    game = scene(EXAMPLE)
    assert play(game, "wall 2 0, wall 3 0").status["walls"] == 1
    assert reason(game, "down") == "Place 1 more wall before the race starts."
    frame = play(game, "wall 4 0")
    assert (frame.status["phase"], frame.turn, frame.refusals) == ("race", 3, [])
    assert "the race is on" in reason(game, "wall 6 0")


@pytest.mark.slow
@pytest.mark.parametrize("walls", [0, 12, 30, 45, 60, 70])
def test_a_wall_is_allowed_exactly_if_some_legal_three_include_it(walls):
    for seed in range(6):
        game = wander(game_on(odd_board(seed, walls)), Dice.seeded(seed), seed % 3)
        frame = game.frame()
        floor, coins = brute_force.cells(frame.map, ".$PM"), brute_force.cells(frame.map, "$")
        allowed = {
            wall
            for (wall,) in brute_force.wall_sets(floor, coins, 1)
            if any(
                True
                for _ in brute_force.wall_sets(floor - {wall}, coins, frame.status["walls"] - 1)
            )
        }
        assert {(r.x, r.y) for r in frame.refusals} == set(Grid(10, 10).points) - allowed
        assert set(frame.legal) - {"undo"} == {f"wall {x} {y}" for x, y in allowed}
