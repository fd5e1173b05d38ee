import json

import pytest

from tests.games.tactics.scenes import WAITING, play, scene
from undercroft.engine.dice import Dice
from undercroft.games.fight.seeing.view import rebuilt
from undercroft.games.tactics.entry import ENTRY
from undercroft.games.tactics.rooms.room import RULES
from undercroft.games.tactics.rooms.solver import key


@pytest.mark.parametrize("seed", "abcdef")
def test_a_save_or_a_frame_of_any_turn_gives_the_same_game(seed):
    setup, dice = ENTRY.setup(seed), Dice.seeded(seed)
    straight, resumed = ENTRY.start(setup), ENTRY.start(setup)
    while straight.outcome is None:
        hinted = straight.ask("hint").command
        command = dice.choice([*straight.legal_commands(), "hint", *[hinted] * 9])
        assert resumed.apply(command) == straight.apply(command)
        resumed = ENTRY.restore(setup, resumed.snapshot())
        assert (resumed.frame(), resumed.summary()) == (straight.frame(), straight.summary())
        assert key(rebuilt(RULES, straight.frame())) == key(straight.state.fight)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"room": 1}, "no such room"),
        ({"points": [3]}, "points are not those of its moves"),
        ({"points": [9]}, "points"),
        ({"moves": ["wait", "right"]}, "points are not those of its moves"),
        ({"moves": ["shove up"]}, "a move is impossible"),
        ({"moves": ["wait", "retry"]}, "a move is impossible"),
        ({"moves": ["left", "wait", "wait"]}, "a move is impossible"),
        ({"tries": 0}, "tries"),
        ({"messages": ["\x1b[2J"]}, "messages"),
    ],
)
def test_an_impossible_snapshot_is_refused_with_the_cause(change, cause):
    game = play(scene(WAITING), "wait")
    with pytest.raises(ValueError, match=cause):
        ENTRY.restore(game.setup, json.dumps(json.loads(game.snapshot()) | change).encode())


def test_a_long_answer_to_a_question_is_saved_too():
    game = play(scene("Clear it in 2/@a/archer: hp 3"), "look 2 1")
    assert len(game.frame().messages[0]) > 200
    assert ENTRY.restore(game.setup, game.snapshot()).frame() == game.frame()
