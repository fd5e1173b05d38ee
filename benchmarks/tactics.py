"""Tactics, in CPU time: the solver beside trying every line, and the start of a run."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks.measure import percentile, report
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.dealing.runs import DIFFICULTIES
from undercroft.games.tactics.entry import ENTRY
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.rooms.solver import TooOpen, answers

SEEDS = 50
STARTS = 10

_BARE = "import time, undercroft.games.fight.seeing.view; print(time.process_time())"
_FIRST_ROOM = """
import sys, time, undercroft
undercroft.new_game("tactics", seed=sys.argv[1]).frame()
print(time.process_time())
"""
_TOO_OPEN = "6 turns\n" + "...........\n" * 5 + "OO...@...OO\nyou: blink, stone, bomb, ward"


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def every_line(fight: Fight, turns: int) -> int:
    """The answers, counted with no line left early and no two positions merged."""
    if fight.over or not turns:
        return not (fight.enemies or fight.scratched)
    return sum(every_line(turn.after(fight, move), turns - 1) for move in turn.legal(fight))


def in_new_python(code: str) -> float:
    runs = ([sys.executable, "-c", code, f"start {n}"] for n in range(STARTS))
    return median(1000 * float(subprocess.check_output(run)) for run in runs)


def refuse() -> None:
    try:
        answers(read_room(_TOO_OPEN))
    except TooOpen:
        return
    raise AssertionError("the room was not too open")


def main() -> None:
    setups = [ENTRY.setup(f"b{n}", {"difficulty": d}) for d in DIFFICULTIES for n in range(SEEDS)]
    texts = [str(each.data["board"]) for setup in setups for each in ENTRY.show(setup, None)]
    times = [milliseconds(partial(answers, read_room(text))) for text in texts]
    rooms = map(read_room, texts)
    plain = sum(milliseconds(partial(every_line, room.fight, room.turns)) for room in rooms)
    result = (
        f"median {median(times):.1f} ms, p95 {percentile(times, 95):.1f} ms, worst "
        f"{max(times):.1f} ms of {len(times)}; {sum(times) / plain:.2f} times trying every line"
    )
    report("solving a dealt room", result, "p95 within 10 ms", percentile(times, 95) <= 10)

    first, bare = in_new_python(_FIRST_ROOM), in_new_python(_BARE)
    result = f"{first:.0f} ms, {first / bare:.2f} times only importing the fight"
    report("a new Python to a run's first frame", result, "300 ms", first <= 300)

    waits = []
    for game in map(ENTRY.start, setups):
        game.apply("reveal")
        waits.append(milliseconds(partial(game.apply, "next")) + milliseconds(game.frame))
    report(
        "the next room", f"p95 {percentile(waits, 95):.2f} ms", "16 ms", percentile(waits, 95) <= 16
    )
    print(f"       refusing a room that is too open: {milliseconds(refuse):.0f} ms")


if __name__ == "__main__":
    main()
