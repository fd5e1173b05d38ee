import pytest

from tests.games.rogue.scenes import enemy, scene
from undercroft.engine.commands import Refused
from undercroft.games.rogue.state.enemies import DESCRIPTIONS

SHOW = """
    --------
    |@k:)%z+#  ---
    |*!?..v|   |:|
    ---'----   ---
"""


@pytest.mark.parametrize(
    ("at", "text"),
    [
        ("0 0", "Wall."),
        ("4 2", "Floor."),
        ("3 3", "Doorway."),
        ("1 1", "You, with 22 of 22 HP."),
        ("2 1", "The red key: opens the red door."),
        ("3 1", "A loaf: heals 10."),
        ("4 1", "A sword (+4): +4 damage."),
        ("1 2", "15 gold: adds to your score."),
        ("2 2", "An elixir of strength: +5 strength for 20 turns."),
        ("3 2", "A scroll of strength: +2 strength for good."),
        ("5 1", "The exit, down to level 2."),
        ("7 1", "A locked red door. It needs the red key."),
    ],
)
def test_look_names_any_known_tile(at, text):
    assert scene(SHOW).ask(f"look {at}").text == text


def test_look_tells_nothing_of_what_you_have_not_seen():
    game = scene(SHOW)
    assert len({game.ask(f"look {at}").text for at in ("8 1", "12 2", "11 2", "50 20")}) == 1


def test_look_gives_an_enemys_rule_and_both_chances():
    game = scene(SHOW, dexterity=10)
    enemy(game).dexterity = 5
    before = game.snapshot()
    text = game.ask("look 6 1").text
    assert all(part in text for part in (DESCRIPTIONS["zombie"].rule, "You hit 85%", "it hits 55%"))
    assert "You hit 0%" in game.ask("look 6 2").text
    assert game.snapshot() == before


def test_look_as_a_command_answers_in_the_messages_and_takes_no_turn():
    game = scene(SHOW)
    game.apply("look 0 0")
    assert (game.frame().messages, game.frame().turn) == (["Wall."], 0)


@pytest.mark.parametrize("question", ["look", "look 80 0", "look a b", "hint"])
def test_a_bad_question_is_refused(question):
    with pytest.raises(Refused):
        scene(SHOW).ask(question)
