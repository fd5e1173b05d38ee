import pytest

from tests.games.crawler.scenes import play, scene, spots
from undercroft.engine.commands import Refused
from undercroft.engine.events import Dueled
from undercroft.games.crawler.items import ITEMS, offers_after


def test_smoke_takes_the_turn_and_holds_monsters_for_3_turns():
    game = scene("G.@", items=["smoke"])
    frames = [play(game, command) for command in ("use 1", "right", "left", "right")]
    assert [spots(frame) for frame in frames] == [[(1, 1)]] * 3 + [[(2, 1)]]
    assert [frame.status["smoke"] for frame in frames] == [2, 1, 0, 0]
    assert ["resting" in frame.others[0].tags for frame in frames] == [True, True, False, False]
    assert (frames[0].turn, frames[0].you, frames[0].inventory) == (1, (3, 1), [])


def test_a_monster_in_smoke_still_kills_if_you_walk_into_it():
    assert play(scene("@C", items=["smoke"]), "use 1", "right").outcome == "lost"


def test_swap_trades_places_with_the_nearest_stronger_monster():
    game = scene(
        """
        ^L^.
        @..^
        """,
        hp=10,
        tiers=[10, 5, 15, 20],
        items=["smoke", "swap"],
    )
    frame = play(game, "use 1", "use 1")
    assert frame.you == (3, 1)  # of two that are as near, the one that moves first
    assert spots(frame) == [(1, 1), (2, 1), (1, 2), (4, 2)]
    assert play(scene("G..@.G", items=["swap"]), "use 1").you == (6, 1)


def test_monsters_move_after_a_swap():
    frame = play(scene("@..C", items=["swap"]), "use 1")
    assert (frame.you, spots(frame), frame.turn) == ((4, 1), [(2, 1)], 1)


def test_a_swap_onto_the_potion_drinks_it():
    assert play(scene("@..C", items=["swap"], potion=(4, 1)), "use 1").status["hp"] == 10


def test_the_scroll_says_whether_the_swap_is_safe():
    effects = [scene(row, items=["swap"]).frame().inventory[0].effect for row in ("@C", "@.C")]
    assert effects == [
        "Swap with the chaser (40): DANGER now",
        "Swap with the chaser (40): safe now",
    ]


@pytest.mark.parametrize(
    ("drawing", "items", "before", "reason"),
    [
        ("@...C", ["swap"], [], "within 3 steps"),
        ("@#C", ["swap"], [], "within 3 steps"),
        ("@..C", ["die"], [], "by itself"),
        ("@..C", ["smoke", "smoke"], ["use 1"], "not cleared"),
        ("@..C", [], [], "You carry 0 items"),
    ],
)
def test_an_item_that_would_do_nothing_is_refused(drawing, items, before, reason):
    game = scene(drawing, items=items)
    play(game, *before)
    snapshot = game.snapshot()
    with pytest.raises(Refused, match=reason):
        game.apply("use 1")
    assert game.snapshot() == snapshot
    assert "use 1" not in game.legal_commands()


def test_a_loaded_die_wins_the_next_duel_and_is_used_up():
    for dice in range(60):
        frame = play(scene("@.C", tiers=[5], items=["die", "smoke", "die"], dice=dice), "right")
        [duel] = [event for event in frame.events if isinstance(event, Dueled)]
        assert duel.rolls[-1][0] > duel.rolls[-1][1]
        assert (frame.outcome, frame.status["hp"]) == (None, 10)
        assert [slot.kind for slot in frame.inventory] == ["smoke", "die"]


def test_a_loaded_die_is_for_duels_only():
    assert len(play(scene("@C", hp=10, tiers=[5], items=["die"]), "right").inventory) == 1
    assert play(scene("@C", items=["die"]), "right").outcome == "lost"


def test_two_different_items_are_offered_and_every_pair_occurs():
    offers = {tuple(offers_after(str(seed), 1)) for seed in range(60)}
    assert offers == {(a, b) for a in ITEMS for b in ITEMS if a != b}


def test_effects_fit_in_45_characters():
    longest = scene("@<", items=list(ITEMS)).frame().inventory
    assert max(len(item.effect) for item in (*ITEMS.values(), *longest)) <= 45
