import re

import pytest

from tests.games.coins.scenes import DEAD_HEAT, EXAMPLE, KNOWN, follow_hints, reason, scene, wander
from undercroft.engine.dice import Dice
from undercroft.engine.grid import DIRECTIONS


def still_possible(game):
    if game.outcome:
        return game.summary().score
    return int(re.search(r"finish with (\d)", game.ask("hint").text)[1])


def test_there_is_no_review_before_the_end():
    assert reason(scene(EXAMPLE), "review") == "The review comes after the game."


def test_a_game_at_par_has_nothing_to_mend_even_if_it_is_lost():
    game = scene("\n".join(KNOWN[-1]["board"]))
    follow_hints(game)
    review = game.ask("review")
    assert game.outcome == "lost"
    assert review.text == "You took 2 coins, and par is 2. No play could have taken more."
    assert review.tiles == ()


def test_the_review_names_the_step_that_lost_a_dead_heat():
    game = scene(DEAD_HEAT)
    for command in ["right"] * 8 + ["left"]:
        game.apply(command)
    follow_hints(game)
    review = game.ask("review")
    assert review.text == (
        "You took 4 coins, and par is 5. First slip: step 9, left from (8, 0), gave up 1 coin. "
        "Going right was better."
    )
    assert review.tiles == ((7, 0), (9, 0))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_the_review_finds_the_first_slip_and_a_move_that_avoids_it(seed):
    text = "\n".join(KNOWN[seed]["board"])
    game, dice, played = scene(text), Dice.seeded(seed), []
    par = game.frame().status["par"]
    while still_possible(game) == par:
        careless = dice.choice([c for c in game.legal_commands() if c != "undo"])
        played.append(game.ask("hint").command if len(played) < seed % 2 * 3 else careless)
        game.apply(played[-1])
    slip, lost = game.frame(), par - still_possible(game)
    review = wander(game, dice, 500).ask("review")

    which = f"Wall {slip.turn}," if slip.turn <= 3 else f"Step {slip.turn - 3},"
    assert re.search(rf"slip: {which.lower()} .* gave up {lost} coin", review.text)
    assert review.tiles[0] == (slip.marks["yours"][-1] if slip.turn <= 3 else slip.you)

    retry = scene(text)
    for command in played[:-1]:
        retry.apply(command)
    (x, y), (here_x, here_y) = review.tiles[1], retry.frame().you
    steps = {offset: name for name, offset in DIRECTIONS.items()}
    retry.apply(f"wall {x} {y}" if slip.turn <= 3 else steps[x - here_x, y - here_y])
    assert follow_hints(retry) == par
