from tests.games.rogue.scenes import play, scene, status
from undercroft.games.rogue.numbers import REVIEW_TURNS
from undercroft.games.rogue.state.difficulty import Difficulty
from undercroft.games.rogue.state.hero import new_hero

DUEL = """
    ------
    |@z..|
    ------
"""


def test_an_easy_fight_raises_the_modifier():
    game = scene(DUEL, strength=500, dexterity=99)
    assert status(game, "difficulty") == 1.0
    play(game, "right", *["wait"] * REVIEW_TURNS)
    assert status(game, "difficulty") > 1.0


def test_a_hard_fight_lowers_the_modifier():
    game = scene(DUEL, hp=150)
    play(game, *["wait"] * REVIEW_TURNS)
    assert status(game, "difficulty") < 1.0


def test_waiting_does_not_steer_the_modifier():
    for hp in (1, 22):
        game = scene(DUEL.replace("z", "."), hp=hp)
        play(game, *["wait"] * 3 * REVIEW_TURNS)
        assert status(game, "difficulty") == 1.0


def test_the_modifier_stays_between_a_half_and_one_and_a_half():
    difficulty, hero = Difficulty(), new_hero(0)
    for hp_lost, bound in ((0, 150), (hero.max_hp, 50)):
        for _ in range(100):
            difficulty.kills, difficulty.hp_lost = 1, hp_lost
            difficulty.review(hero)
        assert difficulty.modifier == bound
