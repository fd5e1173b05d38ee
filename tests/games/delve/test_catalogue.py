import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["0", "4242"])
def test_a_seed_gives_the_same_game_in_every_process(hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.games.delve.catalogue"],
        cwd=HERE.parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed == (HERE / "catalogue.txt").read_text()
