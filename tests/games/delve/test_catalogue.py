import os
import subprocess
import sys
from pathlib import Path

import pytest

from undercroft.games.delve.entry import ENTRY

HERE = Path(__file__).parent


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["0", "4242"])
@pytest.mark.parametrize("version", ENTRY.versions)
def test_a_seed_gives_the_same_game_in_every_process(version, hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.games.delve.catalogue", str(version)],
        cwd=HERE.parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed == (HERE / f"catalogue-{version}.txt").read_text()
