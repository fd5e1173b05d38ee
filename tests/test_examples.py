import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parent.parent / "examples"


def output(example, *arguments):
    command = [sys.executable, "-W", "error", EXAMPLES / example, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_python_bot_gets_below_the_first_level_and_plays_to_the_end():
    said = re.fullmatch(r"Seed 7: (won|lost) on level (\d+)\.\n", output("python_bot.py", "7"))
    assert int(said[2]) > 1


def test_the_json_bot_plays_to_the_end_and_stores_nothing(home):
    assert re.fullmatch(r"Seed 7: (won|lost) on level \d\.\n", output("json_bot.py", "7"))
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_the_vector_bot_finds_gold():
    assert int(re.match(r"2400 steps: (\d+) gold", output("vector_bot.py", "300"))[1]) > 0
