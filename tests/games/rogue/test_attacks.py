import pytest

from tests.games.rogue.scenes import SWORD, blows, enemy, play, scene, status
from undercroft.engine.events import Died
from undercroft.games.rogue import numbers
from undercroft.games.rogue.state.enemies import DESCRIPTIONS, spawn
from undercroft.games.rogue.turns.attacks import damage, hit_chance

DUEL = """
    ------
    |@z..|
    ------
"""


def sparring(**options):
    game = scene(DUEL, hp=10**6, **options)
    enemy(game).hp = enemy(game).max_hp = 10**6
    return game


@pytest.mark.parametrize(
    ("yours", "theirs", "chance"),
    [(10, 10, 70), (12, 10, 76), (8, 10, 64), (40, 1, 95), (1, 40, 10)],
)
def test_the_chance_to_hit_follows_dexterity_within_bounds(yours, theirs, chance):
    assert hit_chance(yours, theirs) == chance


def test_both_sides_hit_as_often_as_their_chance_says_and_hits_are_counted():
    game = sparring(dexterity=10)
    enemy(game).dexterity = 15
    events = play(game, *["right"] * 2000)
    dealt, taken = (sum(map(bool, blows(events, who))) for who in ("you", "zombie"))
    assert (dealt / 2000, taken / 2000) == pytest.approx((0.55, 0.85), abs=0.03)
    figures = game.summary().figures
    assert (figures["hits_dealt"], figures["hits_taken"]) == (dealt, taken)


def test_damage_is_a_share_of_strength_plus_the_weapon_varied_by_a_fifth():
    game = sparring(strength=64, carrying=[SWORD])
    events = play(game, "use weapon 1", *["right"] * 500)
    assert set(blows(events, "you")) == {0, *range(16, 25)}


def test_a_hit_deals_at_least_one():
    assert damage(strength=1, percent=80) == 1


def test_a_kill_gives_gold_and_experience_and_the_dead_do_not_strike_back():
    game = scene(DUEL, strength=500, dexterity=50)
    toughness = enemy(game).toughness
    events = game.apply("right")
    assert events[1:] == [Died("zombie", (2, 1))]
    assert toughness <= status(game, "gold") <= 2 * toughness
    assert (status(game, "xp"), game.summary().figures["kills"]) == (toughness, 1)
    assert (game.frame().you, game.frame().others) == ((1, 1), [])


def test_an_experience_level_raises_your_stats():
    game = scene(DUEL, strength=500, dexterity=50)
    game.world.hero.xp = game.world.hero.next_xp - 1
    before = game.frame().status
    game.apply("right")
    assert status(game, "level") == 2
    assert {s: status(game, s) - before[s] for s in numbers.LEVEL_GAINS} == numbers.LEVEL_GAINS


@pytest.mark.parametrize("kind", DESCRIPTIONS)
def test_enemies_grow_with_depth(kind):
    for stat in ("max_hp", "strength", "dexterity", "toughness"):
        first, middle, last = (getattr(spawn(kind, 0, depth), stat) for depth in (1, 10, 21))
        assert first < middle < last


def test_death_ends_the_run_and_names_the_killer():
    game = scene(DUEL.replace("z", "O"), hp=1)
    while not game.outcome:
        events = game.apply("wait")
    assert events[-1] == Died("you", (1, 1))
    assert (game.outcome, status(game, "hp"), game.frame().legal) == ("lost", 0, [])
    assert game.summary().cause == "killed by an ogre"
