import pytest

from tests.games.coins.scenes import odd_board
from undercroft.bots import styles_of, trials
from undercroft.bots.coins import Simple
from undercroft.games.coins.entry import ENTRY


def runs(style, difficulty, count):
    setups = [ENTRY.setup(str(n), {"difficulty": difficulty}) for n in range(count)]
    return [trials.play("coins", style, setup) for setup in setups]


@pytest.mark.parametrize("difficulty", ENTRY.options[0].choices)
def test_the_careful_bot_wins_at_par(difficulty):
    for trial in runs("careful", difficulty, 3):
        assert (trial.outcome, trial.summary.score) == ("won", trial.summary.figures["par"])


@pytest.mark.parametrize("difficulty", ["easy", "normal"])
def test_the_reckless_bot_takes_coins_but_seldom_wins(difficulty):
    report = trials.report(runs("reckless", difficulty, 30))
    assert report.won < 0.2 * report.runs
    assert report.mean_score > 1
    assert report.stalled == 0


@pytest.mark.parametrize("style", styles_of("coins"))
def test_every_bot_finishes_on_odd_boards(style):
    for walls in (0, 30, 50, 70):
        setup = ENTRY.setup("odd", board="\n".join(odd_board(walls, walls).rows()))
        assert trials.play("coins", style, setup).stage == "over"


def test_the_simple_bot_walls_the_first_tile_of_the_route_that_it_may():
    game = ENTRY.start(ENTRY.setup("1"))
    while (frame := game.frame()).status["walls"]:
        walls = [f"wall {x} {y}" for x, y in frame.marks["route"]]
        command = Simple()(frame)
        assert command == next(wall for wall in walls if wall in frame.legal)
        game.apply(command)
    assert frame.turn > 0
