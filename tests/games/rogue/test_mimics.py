import pytest

from tests.games.rogue.scenes import ITEMS, attackers, blows, journey, play, scene, where

HOARD = """
    ---------
    |@..M..*|
    |.:.....|
    ---------
"""


def twins(glyph, **options):
    """One game with a mimic, and one with the item that it poses as."""
    posing = scene(HOARD, disguise=ITEMS[glyph], **options)
    return posing, scene(HOARD.replace("M", glyph), **options)


@pytest.mark.parametrize("glyph", "*)?!")
def test_a_frame_with_a_hidden_mimic_equals_the_frame_with_the_item(glyph):
    posing, real = twins(glyph, carrying=[ITEMS[":"]] * 2)
    for command in ("wait", "right", "right", "drop food 1", "drop food 1", "wait"):
        assert posing.apply(command) == real.apply(command)
        assert posing.frame() == real.frame()
        assert posing.ask("look 4 1") == real.ask("look 4 1")


@pytest.mark.parametrize("command", ["explore", "travel 7 1", "travel 4 1", "run right"])
def test_journeys_head_for_a_mimic_as_for_the_item_and_stop_when_it_wakes(command):
    posing, real = twins("*")
    (to_mimic, reason), (to_item, _) = journey(posing, command), journey(real, command)
    assert to_mimic == to_item[: len(to_mimic)]
    assert [other.kind for other in posing.frame().others] == ["mimic"]
    assert reason.startswith("You stop")


def test_journeys_pass_by_a_mimic_that_you_could_not_carry():
    posing, real = twins("!", carrying=[ITEMS["!"]] * 9)
    assert journey(posing, "explore") == journey(real, "explore")
    assert posing.frame() == real.frame()


def test_a_mimic_lies_still_until_you_step_at_it():
    game = scene(HOARD)
    assert attackers(play(game, "right", "right", *["wait"] * 5)) == []
    events = game.apply("right")
    assert (len(blows(events, "you")), attackers(events)) == (1, ["mimic"])
    frame = game.frame()
    assert (frame.map[1][:9], frame.others[0].ground) == ("|..@m..*|", ".")
    assert frame.messages[0] == "The treasure is a mimic!"
    assert [thing.x for thing in frame.things] == [7, 2]


def test_other_enemies_walk_around_a_mimic_but_over_an_item():
    lair = HOARD.replace("M.", "Mv")
    around, over = scene(lair), scene(lair.replace("M", "*"))
    play(around, "wait")
    play(over, "wait")
    assert (where(around), where(over)) == ((5, 2), (4, 1))
