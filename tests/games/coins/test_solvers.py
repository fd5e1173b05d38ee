import pytest

from tests.games.coins import brute_force
from tests.games.coins.scenes import KNOWN, follow_hints, game_on, odd_board, play, scene, wander
from undercroft.engine.dice import Dice
from undercroft.games.coins.board import Board
from undercroft.games.coins.dealing import random_board
from undercroft.games.coins.race import opening
from undercroft.games.coins.race_solver import best_line
from undercroft.games.coins.show import show_solution
from undercroft.games.coins.wall_solver import best_plan, walls_needed


@pytest.mark.slow
@pytest.mark.parametrize("known", KNOWN, ids=range(len(KNOWN)))
def test_the_solver_gives_the_known_answers_and_its_solution_reaches_par(known):
    text, board = "\n".join(known["board"]), Board.from_rows(known["board"])
    solution = show_solution(text).data
    assert (solution["par"], solution["walls_needed"]) == (known["par"], known["walls_needed"])
    assert best_line(board.floor, opening(board)).score == known["best_without_walls"]

    walls = [f"wall {x} {y}" for x, y in solution["walls"]]
    end = play(scene(text), ",".join(walls + solution["moves"]))
    assert (end.status["phase"], end.status["player"]) == ("over", known["par"])


@pytest.mark.slow
@pytest.mark.parametrize("walls", [0, 12, 35, 55])
def test_hints_in_a_race_reach_the_best_score_left_in_the_fewest_steps(walls):
    for seed in range(12):
        game = wander(game_on(odd_board(seed, walls)), Dice.seeded(seed), 3 + seed)
        frame = game.frame()
        coins, monster = brute_force.cells(frame.map, "$"), (frame.others[0].x, frame.others[0].y)
        race = brute_force.Race(brute_force.cells(frame.map, ".$PM"), coins)
        more, haste = race.best(frame.you, monster, coins)
        assert follow_hints(game) == frame.status["player"] + more
        assert game.frame().turn == frame.turn - haste


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_hints_make_the_best_of_two_careless_walls(seed):
    game = wander(game_on(random_board(Dice.seeded(seed))), Dice.seeded(seed), 2)
    assert brute_force.best_score(game.frame()) == follow_hints(game)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_hints_make_the_best_of_any_walls_on_a_cramped_board(seed):
    game = wander(game_on(odd_board(seed, 62)), Dice.seeded(seed), 1 + seed % 2)
    assert brute_force.best_score(game.frame()) == follow_hints(game)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_par_and_walls_needed_agree_with_trying_every_set_of_walls(seed):
    board = odd_board(seed, 62)
    assert best_plan(board).line.score == brute_force.best_score(game_on(board).frame())
    assert walls_needed(board) == brute_force.walls_needed(board.rows())


def test_walls_that_only_fill_up_to_three_can_spoil_a_win():
    rows = [
        "P#########",
        *[".#########"] * 5,
        "...$$..###",
        "###.##.###",
        "###$##$###",
        "###$.....M",
    ]
    board = Board.from_rows(rows)
    frame = game_on(board).frame()
    assert walls_needed(board) == brute_force.walls_needed(rows) == 0
    assert frame.status["par"] == brute_force.best_score(frame) == 2
    assert frame.status["difficulty"] == "custom"
