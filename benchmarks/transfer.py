"""Export and import of many years of play: memory, and time beside copying the files."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs

from benchmarks.careful_runs import winning_start
from benchmarks.measure import report, seconds
from undercroft.bots import new_bot
from undercroft.games.delve.entry import ENTRY
from undercroft.runs.manager import RunManager
from undercroft.storage.formats import MEGABYTE
from undercroft.storage.scores import editing_scores, read_scores
from undercroft.storage.store import Store

RUNS = 15_000


def fill(store: Store) -> None:
    """With one won Delve, under many ids."""
    run, bot = RunManager(store).start(ENTRY, winning_start()), new_bot("delve", "careful", "7")
    while not run.score:
        run.command(bot(run.frame))
    assert run.recording_path
    with editing_scores(store, ENTRY.name) as rows:
        for number in range(1, RUNS):
            rows.append(structs.replace(run.score, id=f"{run.score.id}{number:05}"))
            os.link(run.recording_path, store.recording_path(rows[-1].id))


def peak_memory(home: Path, *arguments: str | Path) -> float:
    command = [sys.executable, "-m", "undercroft", *arguments]
    process = subprocess.Popen(command, env=os.environ | {"UNDERCROFT_HOME": str(home)})
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024


def main() -> None:
    with TemporaryDirectory() as folder:
        here, there, file = (Path(folder) / name for name in ("here", "there", "all.zip"))
        fill(Store(here, here))
        copying = seconds(partial(shutil.copytree, here, there))
        shutil.rmtree(there)
        peaks: list[float] = []
        for home, verb in ((here, "export"), (there, "import")):
            taken = seconds(lambda h=home, v=verb: peaks.append(peak_memory(h, v, file)))
            report(
                f"{verb} of {RUNS:,} runs, {file.stat().st_size / MEGABYTE:,.0f} MB",
                f"{peaks[-1]:.0f} MB of memory; {taken:.0f} s, {taken / copying:.1f} times a copy",
                "under 200 MB",
                peaks[-1] < 200,
            )
        assert len(read_scores(Store(there, there), ENTRY.name)) == RUNS


if __name__ == "__main__":
    main()
