import pytest

from tests.delve_staging import at_depth, at_exit, play_until
from tests.games.delve.scenes import scene
from undercroft.bots import new_bot, trials
from undercroft.engine.setup import Setup
from undercroft.games.delve.versions.second import HEROES


def move(style, game):
    return new_bot("delve", style, "1")(game.frame())


def test_reckless_walks_into_a_blow_that_simple_avoids():
    game = scene("@.z ...")
    assert (move("reckless", game), move("simple", game)) == ("right", "wait")


@pytest.mark.parametrize("style", ["reckless", "simple"])
def test_the_plain_bots_eat_when_low(style):
    assert move(style, scene("@..z", hp=10, belt=("food",))) == "use 1"
    assert move(style, scene("@..z", hp=11, belt=("food",))) == "right"


def test_careful_uses_an_item_to_save_its_life():
    assert move("careful", scene("&z& z@z", hp=4, belt=("ward",))) == "use 1"


def test_careful_keeps_an_item_that_it_does_not_need():
    assert move("careful", scene("@z", belt=("ward",))) == "right"


def test_careful_shops():
    game = at_depth(4, hp=60, gold=999)
    play_until(game, lambda frame: bool(frame.status["boons"]) or frame.status["depth"] > 4)
    assert (game.world.depth, game.summary().figures["gold_spent"] > 0) == (4, True)


@pytest.mark.parametrize("style", ["reckless", "simple", "middling", "careful"])
@pytest.mark.parametrize("hero", HEROES)
def test_every_bot_chooses_a_boon_and_stairs_and_fights_as_every_hero(hero, style):
    game = at_exit(at_depth(3, hero=hero, hp=99))
    play_until(game, lambda frame: frame.status["fight_turn"] == 2, style)
    assert (game.world.depth, len(game.world.hero.powers.boons)) == (4, 1)


def test_thought_pays():
    setup = Setup("1", "normal")
    runs = [trials.play("delve", style, setup) for style in ("reckless", "simple", "careful")]
    assert [run.outcome for run in runs] == ["lost", "lost", "won"]
    assert runs[0].summary.score < runs[1].summary.score < runs[2].summary.score
