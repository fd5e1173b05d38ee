import pytest

from tests.games.coins.scenes import EXAMPLE, play, reason, scene
from undercroft.engine.commands import Refused

LANE = """
    P$$.......
    ..........
    ..........
    ..........
    ..........
    .........$
    ###.......
    ..#.......
    ###......$
    ......$..M
"""


def test_a_hint_names_a_wall_or_a_step_and_asking_changes_nothing():
    game = scene(EXAMPLE)
    for kind in ("Put a wall", "Put a wall", "Put a wall", "Step"):
        before = game.snapshot()
        hint = game.ask("hint")
        assert game.snapshot() == before
        assert hint.text.startswith(kind)
        assert hint.text.endswith(f"finish with {game.frame().status['par']} coins.")
        frame = play(game, hint.command)
        assert hint.tiles == ((frame.you,) if kind == "Step" else frame.marks["yours"][-1:])


def test_a_hint_as_a_command_only_changes_the_messages():
    game = scene(EXAMPLE)
    before = game.frame()
    after = play(game, "hint")
    assert " ".join(after.messages) == game.ask("hint").text
    assert [f for f in before.__struct_fields__ if getattr(before, f) != getattr(after, f)] == [
        "messages"
    ]


def test_a_preview_shows_the_route_that_the_wall_then_gives():
    game = scene(EXAMPLE)
    for command in game.legal_commands():
        tiles = game.ask(command.replace("wall", "preview")).tiles
        assert play(game, command).marks["route"] == tiles
        game.apply("undo")


@pytest.mark.parametrize(
    ("at", "text"),
    [
        ("9 7", "The monster's second coin would be (6, 9), not (9, 5)."),
        ("8 6", "The monster's route would not change."),
        ("6 8", "The monster would go round it and lose no time."),
    ],
)
def test_a_preview_says_what_changes(at, text):
    assert scene(LANE).ask(f"preview {at}").text == text


def test_a_preview_counts_the_steps_that_a_wall_costs_the_monster():
    game = scene(LANE.replace("###......$", "###.......").replace("P$$.", "P$$$"))
    assert game.ask("preview 8 9").text == "The monster's first coin would be (9, 5), not (6, 9)."
    game.apply("wall 9 6")
    assert (
        game.ask("preview 8 9").text == "The monster would need 5 steps to its first coin, not 3."
    )


def test_a_preview_is_refused_as_the_wall_would_be():
    game = scene(LANE)
    with pytest.raises(Refused, match="cannot go on a coin"):
        game.ask("preview 1 0")
    play(game, "wall 5 0, wall 6 0, wall 7 0")
    assert reason(game, "preview 5 5") == reason(game, "wall 5 5")


@pytest.mark.parametrize(
    ("at", "text"),
    [
        ("0 0", "(0, 0): you."),
        ("9 9", "(9, 9): the monster."),
        ("0 6", "(0, 6): a wall."),
        ("5 0", "(5, 0): your wall."),
        ("1 0", "(1, 0): a coin, 1 step from you and 17 from the monster."),
        ("5 5", "(5, 5): floor, 10 steps from you and 8 from the monster."),
        ("0 7", "(0, 7): floor that nobody can reach."),
    ],
)
def test_look_says_what_is_there_and_how_far(at, text):
    game = scene(LANE)
    game.apply("wall 5 0")
    assert game.ask(f"look {at}").text == text
