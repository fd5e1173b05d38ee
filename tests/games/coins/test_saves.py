import json
from functools import partial
from pathlib import Path

import msgspec
import pytest

from tests.games.coins.scenes import EXAMPLE, follow_hints, play, scene, wander
from tests.storage.tampering import restored_after_tampering
from undercroft.engine.dice import Dice
from undercroft.games.coins.entry import ENTRY

SETUP = ENTRY.setup("scene", board=EXAMPLE)
MID_RACE = Path(__file__).with_name("mid-race.json").read_bytes()
MID_RACE_COMMANDS = "wall 2 0, wall 3 0, wall 4 0, down, undo, right, down, down, down"


def restored(data):
    return ENTRY.restore(SETUP, json.dumps(data).encode())


@pytest.mark.parametrize("seed", "abcd")
def test_saving_and_loading_at_every_turn_gives_the_same_game(seed):
    setup, dice = ENTRY.setup(seed), Dice.seeded(seed)
    straight, resumed = ENTRY.start(setup), ENTRY.start(setup)
    while straight.outcome is None:
        command = dice.choice([*straight.legal_commands(), "hint"])
        assert resumed.apply(command) == straight.apply(command)
        resumed = ENTRY.restore(setup, resumed.snapshot())
        assert (resumed.frame(), resumed.summary()) == (straight.frame(), straight.summary())
    assert resumed.ask("review") == straight.ask("review")


def test_a_stored_snapshot_still_opens_and_needs_no_dealing():
    game = scene(EXAMPLE)
    play(game, MID_RACE_COMMANDS)
    assert json.loads(game.snapshot()) == json.loads(MID_RACE)
    assert ENTRY.restore(ENTRY.setup("scene"), MID_RACE).frame() == game.frame()


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("board", EXAMPLE.split()[:9], "board is impossible: .* ends after 9 rows"),
        ("par", 6, "par"),
        ("walls_needed", 4, "walls_needed"),
        ("difficulty", "brutal", "no difficulty 'brutal'"),
        ("walls", [[10, 0]], "off the board"),
        ("walls", [[2, 0], [2, 0]], r"no wall can stand at \(2, 0\)"),
        ("walls", [[1, 0], [0, 1]], r"no wall can stand at \(0, 1\)"),
        ("walls", [[2, 0]], "step 1 of the race"),
        ("walls", [[1, 0], [3, 0], [4, 0]], "step 1 of the race"),
        ("messages", ["\x1b[2J"], "messages"),
        ("messages", ["Hello\n"], "messages"),
        ("events", [{"event": "died", "who": "\x1b", "at": [0, 0]}], "not printable"),
        ("events", [{"event": "built", "at": [10, 0]}], "off the map"),
    ],
)
def test_an_impossible_snapshot_is_refused_with_the_cause(field, value, cause):
    with pytest.raises((ValueError, msgspec.DecodeError), match=cause):
        restored(json.loads(MID_RACE) | {field: value})


@pytest.mark.parametrize(
    "change", [{"score": 3}, {"coins": []}, {"monster": [5, 4]}, {"player": [9, 0]}]
)
def test_a_step_that_could_not_have_happened_is_refused(change):
    data = json.loads(MID_RACE)
    data["history"][-1] |= change
    with pytest.raises(ValueError, match="step 4 of the race"):
        restored(data)


@pytest.mark.slow
def test_a_tampered_snapshot_is_refused_or_can_be_played_out():
    snapshots = [wander(scene(EXAMPLE), Dice.seeded(n), n).snapshot() for n in range(2, 12)]
    for game in restored_after_tampering(partial(ENTRY.restore, SETUP), snapshots, 250):
        assert ENTRY.restore(SETUP, game.snapshot()).frame() == game.frame()
        follow_hints(wander(game, Dice.seeded(0), 2))
        assert game.ask("review").text.startswith("You took")
