"""`undercroft review`."""

import json

from tests.bot_play import finish
from tests.processes import command_line
from tests.reviews.reviewed_runs import FIXTURES, lost_run, unpacked
from tests.storage.tampering import joined, lines_of

(LOST,) = FIXTURES.glob("release-1.0.0/home/recordings/crawler-*66d29abf*")


def test_it_prints_the_moment_on_its_map_with_both_lines():
    done = command_line("review", LOST)
    assert done.returncode == 0
    assert done.stdout.startswith("Dungeon Crawler. Lost on turn 142: eaten by a chaser.\n")
    assert "The last escape, turn 135\n7 turns before your death" in done.stdout
    assert " #  # [.] .  ." in done.stdout
    assert " # (.) @  C  C" in done.stdout
    assert "You played ( ): step left; step down twice;" in done.stdout
    assert "Better [ ]: step up; use the smoke;" in done.stdout


def test_json_of_the_last_run_has_the_step_the_better_line_and_the_text():
    run = finish("delve", "1", rules=1)
    found = json.loads(command_line("review", "last", "--json").stdout)
    assert found["step"] + len(found["played"]) == len(run.recording()) - 1
    assert found["better"]
    assert "Better:" in found["text"]


def test_a_recording_from_other_rules_says_that_it_cannot_be_reviewed(tmp_path):
    lines = lines_of(unpacked(lost_run("crawler")))
    lines[0]["rules"] = 0
    (tmp_path / "old").write_bytes(joined(lines))
    done = command_line("review", tmp_path / "old")
    assert (done.returncode, done.stdout) == (1, "")
    assert "cannot be reviewed" in done.stderr
