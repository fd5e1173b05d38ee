import pytest

from tests.games.rogue.scenes import DAGGER, ELIXIR, LOAF, SWORD, enemy, scene
from undercroft.bots import trials
from undercroft.bots.rogue import Careful, Reckless
from undercroft.engine.game import Setup

ROOM = """
    --------
    |@....%|
    |......|
    --------
"""


@pytest.fixture(scope="module")
def careful_runs():
    return [trials.play("rogue", "careful", Setup(str(seed))) for seed in range(10)]


def test_the_careful_bot_wins_whole_runs_but_not_every_one(careful_runs):
    assert {run.outcome for run in careful_runs} == {"won", "lost"}
    assert {run.stage for run in careful_runs if run.outcome == "won"} == {"21"}


def test_the_careful_bot_survives_the_first_levels(careful_runs):
    assert min(int(run.stage) for run in careful_runs) >= 4


def test_the_reckless_bot_dies_without_using_an_item():
    for seed in range(10):
        run = trials.play("rogue", "reckless", Setup(str(seed)))
        assert run.outcome == "lost"
        assert [run.summary.figures[used] for used in ("food", "elixirs", "scrolls")] == [0, 0, 0]


def test_the_careful_bot_wields_its_best_weapon():
    assert Careful()(scene(ROOM, carrying=[DAGGER, SWORD, DAGGER]).frame()) == "use weapon 2"


@pytest.mark.parametrize(("hp", "command"), [(12, "use food 1"), (13, "exit")])
def test_the_careful_bot_wastes_no_food(hp, command):
    assert Careful()(scene(ROOM, carrying=[LOAF], hp=hp, max_hp=22).frame()) == command


@pytest.mark.parametrize(("glyph", "command"), [("O", "use elixir 1"), ("g", "right")])
def test_the_careful_bot_keeps_elixirs_for_hard_fights(glyph, command):
    game = scene(ROOM.replace("@.", f"@{glyph}"), carrying=[ELIXIR])
    assert Careful()(game.frame()) == command


def test_the_careful_bot_waits_for_a_hunter_while_the_reckless_one_charges():
    game = scene(ROOM.replace("@...", "@..z"))
    enemy(game).hunting = True
    assert (Careful()(game.frame()), Reckless()(game.frame())) == ("wait", "travel 4 1")
