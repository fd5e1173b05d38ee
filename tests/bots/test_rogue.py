import pytest

from tests.games.rogue.scenes import DAGGER, LOAF, SWORD, enemy, play, scene
from undercroft.bots import trials
from undercroft.bots.rogue import Careful, Reckless
from undercroft.engine.game import Setup
from undercroft.games.rogue.items import Item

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
    game = scene(ROOM.replace("@.", f"@{glyph}"), carrying=[Item("elixir", "strength", 10)] * 2)
    assert Careful()(game.frame()) == command


def test_the_careful_bot_waits_for_a_hunter_while_the_reckless_one_charges():
    game = scene(ROOM.replace("@...", "@..z"))
    enemy(game).hunting = True
    assert (Careful()(game.frame()), Reckless()(game.frame())) == ("wait", "travel 4 1")


def hunted(picture, **setup):
    game = scene(picture, **setup)
    for hunter in game.world.level.enemies:
        hunter.hunting = True
    return game


@pytest.mark.parametrize(("hp", "command"), [(10, "use elixir 1"), (11, "exit")])
def test_the_careful_bot_heals_by_an_elixir_of_health(hp, command):
    game = scene(ROOM, carrying=[Item("elixir", "max_hp", 20)], hp=hp, max_hp=30)
    assert Careful()(game.frame()) == command


@pytest.mark.parametrize(
    ("stance", "command"), [("resting", "right"), ("countering", "use food 1")]
)
def test_the_careful_bot_strikes_while_an_ogre_rests_and_eats_before_it_counters(stance, command):
    game = hunted(ROOM.replace("@.", "@O").replace("%", "."), carrying=[LOAF], hp=3)
    enemy(game).stance = stance
    assert Careful()(game.frame()) == command


@pytest.mark.parametrize(("second", "command"), [("z", "left"), (".", "wait")])
def test_the_careful_bot_meets_a_group_in_a_doorway(second, command):
    game = hunted(f"""
          --------
        ##'@...z.|
          |....{second}.|
          --------
    """)
    assert Careful()(game.frame()) == command


@pytest.mark.parametrize(("hp", "depth"), [(4, 2), (100, 1)])
def test_the_careful_bot_runs_for_the_exit_from_a_fight_that_is_too_dear(hp, depth):
    game, bot = hunted(ROOM.replace("@..", "O@."), hp=hp), Careful()
    for _ in range(4):
        game.apply(bot(game.frame()))
    assert game.depth == depth


@pytest.mark.parametrize(("hp", "command"), [(22, "travel 3 1"), (15, "exit")])
def test_the_careful_bot_risks_a_mimic_for_gold_only_when_fit(hp, command):
    assert Careful()(scene(ROOM.replace("@..", "@.*"), hp=hp).frame()) == command


@pytest.mark.parametrize(("hp", "command"), [(22, "travel 0 1"), (5, "exit")])
def test_the_careful_bot_leaves_a_level_unexplored_when_it_is_spent(hp, command):
    assert Careful()(scene(ROOM.replace("|@", "'@"), hp=hp).frame()) == command


@pytest.mark.parametrize("style", [Careful, Reckless])
def test_a_bot_fetches_what_someone_else_dropped(style):
    game = scene(ROOM, carrying=[LOAF])
    play(game, "drop food 1")
    game.apply(style()(game.frame()))
    assert [slot.name for slot in game.frame().inventory] == ["loaf"]
