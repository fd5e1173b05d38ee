"""The numbers on the coins, and finishing a race that they show to be settled."""

import pytest

from tests.games.coins.scenes import DEAD_HEAT, EXAMPLE, game_on, odd_board, play, reason, scene
from undercroft.engine.dice import Dice
from undercroft.games.coins.board import Board
from undercroft.games.coins.race import Position
from undercroft.games.coins.race_solver import best_line
from undercroft.games.coins.tiles import TILE_AT


def numbers(arrivals):
    return {(coin.x, coin.y): (coin.you, coin.rival) for coin in arrivals}


def test_a_coin_shows_your_steps_and_the_turn_on_which_the_monster_takes_it():
    game = scene(DEAD_HEAT)
    assert numbers(game.frame().arrivals) == {
        (9, 0): (9, 9),
        (0, 9): (9, 27),
        (1, 9): (10, 28),
        (2, 9): (11, 29),
        (3, 9): (12, 30),
    }
    assert numbers(play(game, "down").arrivals)[9, 0] == (10, 8)


def test_a_preview_gives_the_numbers_that_its_wall_would():
    changed = 0
    before = scene(EXAMPLE).frame()
    for x, y in {*before.marks["leg"], (1, 0), (0, 1)} - set(numbers(before.arrivals)):
        game = scene(EXAMPLE)
        previewed = list(game.ask(f"preview {x} {y}").arrivals)
        assert previewed == play(game, f"wall {x} {y}").arrivals
        changed += previewed != before.arrivals
    assert changed


def test_finish_is_refused_until_the_score_is_settled():
    assert reason(scene(EXAMPLE), "finish") == "The race has not begun."
    game = scene(DEAD_HEAT)
    assert "can still change" in reason(game, "finish")
    assert game.advice() is None


def best_score(frame):
    board, (monster,) = Board.from_rows(frame.map), frame.others
    places = TILE_AT[frame.you], TILE_AT[monster.x, monster.y]
    return best_line(board.floor, Position(*places, board.coins, frame.status["player"])).score


@pytest.mark.slow
def test_the_offer_follows_from_the_numbers_alone_and_never_costs_a_coin():
    reasons = set()
    for seed in range(60):
        game, dice = game_on(odd_board(seed, 20)), Dice.seeded(seed)
        while game.outcome is None and not (frame := game.frame()).status["settled"]:
            if frame.status["phase"] == "race":
                assert len(frame.arrivals) > 1
                assert best_score(frame) > frame.status["player"]
            game.apply(dice.choice([command for command in frame.legal if command != "undo"]))
        if game.outcome is None:
            assert len(frame.arrivals) == 1 or all(c.you > c.rival for c in frame.arrivals)
            assert "finish" not in frame.legal
            reasons.add(game.advice().partition(".")[0])
            game.apply("finish")
            assert game.outcome
            assert game.summary().score == best_score(frame)
            assert not game.summary().aided
    assert reasons == {"No coin is left within your reach", "The last coin is yours"}


def test_finish_stands_for_ordinary_steps():
    game = scene(DEAD_HEAT)
    play(game, ",".join(["right"] * 9 + ["left"] * 9 + ["down"] * 9 + ["right"] * 2))
    steps = []
    for step in game.expand("Finish"):
        steps.append(step)
        game.apply(step)
    assert (steps, game.summary().score) == (["right"], 5)
