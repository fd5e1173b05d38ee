from collections import Counter

import pytest

from tests.games.crawler.scenes import play, scene, spots
from undercroft.engine.commands import Refused
from undercroft.engine.events import Died, Dueled, Moved, Took
from undercroft.engine.grid import manhattan

YOU_MOVE_IN = "@C"
IT_MOVES_IN = "@.C"
either_way = pytest.mark.parametrize("drawing", [YOU_MOVE_IN, IT_MOVES_IN])


def rolls_in(frame):
    [duel] = [event for event in frame.events if isinstance(event, Dueled)]
    return duel.rolls


def test_a_step_into_a_wall_is_refused_and_takes_no_turn():
    game = scene("@#..C")
    before = game.snapshot()
    for way in ("up", "left", "right"):
        with pytest.raises(Refused, match="wall"):
            game.apply(way)
    assert game.snapshot() == before
    assert game.legal_commands() == ["down"]


def test_the_potion_is_drunk_on_the_spot():
    frame = play(scene("@!"), "right")
    assert (frame.status["hp"], frame.things) == (10, [])
    assert frame.events == [Moved("you", (1, 1), (2, 1)), Took("you", "potion", (2, 1))]


def test_a_monster_on_the_potion_hides_it_and_is_fought_first():
    game = scene("@C", hp=10, tiers=[15], potion=(2, 1))
    assert (game.frame().map[1][2], game.frame().others[0].ground) == ("C", "!")
    assert play(game, "right").outcome == "lost"
    assert play(scene("@C", hp=10, tiers=[5], potion=(2, 1)), "right").status["hp"] == 20


@either_way
def test_a_weaker_monster_dies_and_you_gain_its_hp(drawing):
    frame = play(scene(drawing, hp=15, tiers=[10]), "right")
    assert frame.status["hp"] == 25
    assert Died("chaser", (2, 1)) in frame.events


@either_way
def test_a_stronger_monster_ends_the_game(drawing):
    game = scene(drawing, hp=15, tiers=[20])
    frame = play(game, "right")
    assert (frame.outcome, frame.status["phase"], frame.legal) == ("lost", "over", [])
    assert frame.events[-1] == Died("you", (2, 1))
    assert game.summary().cause == "eaten by a chaser"


def test_a_duel_goes_the_same_whoever_moved():
    for dice in range(40):
        ours, theirs = (
            play(scene(drawing, hp=10, tiers=[10], dice=dice), "right")
            for drawing in (YOU_MOVE_IN, IT_MOVES_IN)
        )
        assert (rolls_in(ours), ours.status) == (rolls_in(theirs), theirs.status)


@pytest.mark.slow
def test_duels_are_fair_roll_ties_again_and_show_every_roll():
    wins, ties, faces = 0, 0, Counter()
    for dice in range(1200):
        game = scene("@L", tiers=[5], dice=dice)
        frame = play(game, "right")
        *tied, (yours, theirs) = rolls = rolls_in(frame)
        assert all(a == b for a, b in tied)
        assert yours != theirs
        assert (frame.outcome, frame.status["hp"]) == (
            (None, 10) if yours > theirs else ("lost", 5)
        )
        assert game.summary().cause == ("" if yours > theirs else "lost a duel with a looter")
        said = [message.split(":")[0] for message in frame.messages if "roll" in message]
        assert said == [f"You roll {a}, it rolls {b}" for a, b in rolls]
        wins += yours > theirs
        ties += bool(tied)
        faces.update(rolls[0])
    assert 550 < wins < 650
    assert 160 < ties < 240
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(340 < count < 460 for count in faces.values())


def test_each_monster_resolves_before_the_next_moves():
    pincer = """
        .@.
        C.C
    """
    assert play(scene(pincer, hp=15, tiers=[10, 20]), "down").status["hp"] == 45
    frame = play(scene(pincer, hp=15, tiers=[20, 10]), "down")
    assert (frame.outcome, spots(frame)) == ("lost", [(2, 2), (3, 2)])


@pytest.mark.parametrize(
    ("symbol", "hp", "tiers"),
    [
        ("L", 5, {5}),
        ("L", 15, {5, 10, 15}),
        ("L", 20, {10, 15, 20}),
        ("L", 35, {10, 15, 20, 25, 30}),
        ("C", 5, {15, 20, 25, 30}),
        ("G", 10, {20, 25, 30, 40}),
        (">", 25, {40}),
        ("C", 35, {40}),
    ],
)
def test_a_kill_spawns_the_same_kind_far_away_from_the_tiers_that_fit(symbol, hp, tiers):
    seen = set()
    for dice in range(60):
        game = scene(f"@{symbol}", hp=hp, tiers=[5], items=["die"], dice=dice)
        [eaten] = game.frame().others
        frame = play(game, "right")
        [newcomer] = frame.others
        assert newcomer.kind == eaten.kind
        assert manhattan(frame.you, (newcomer.x, newcomer.y)) >= 6
        seen.add(newcomer.hp)
    assert seen == tiers


def test_monsters_keep_their_hp_so_threats_become_prey():
    game = scene("@!L..........G", hp=10, tiers=[5, 15], turn=2)
    frames = [game.frame(), play(game, "right"), play(game, "right")]
    guards = [other for frame in frames for other in frame.others if other.kind == "guard"]
    assert [(guard.hp, *guard.tags) for guard in guards] == [
        (15, "deadly"),
        (15, "duel"),
        (15, "prey"),
    ]


def test_a_tier_is_exhausted_once_your_hp_is_above_it():
    assert scene("@", hp=25).frame().status["tiers"] == ["25", "30", "40"]
    frame = play(scene("@!", hp=35), "right")
    assert (frame.status["tiers"], frame.status["phase"]) == (["40"], "play")
    frame = play(scene("@!", hp=40), "right")
    assert (frame.status["tiers"], frame.status["phase"]) == ([], "choose")


def test_nothing_moves_once_the_level_is_complete():
    frame = play(scene("@LC", hp=30, tiers=[15, 40]), "right")
    assert (frame.status["hp"], spots(frame)[0]) == (45, (3, 1))
