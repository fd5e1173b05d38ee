"""Launch, key to frame and memory in a pseudo-terminal, beside a bare Textual program."""

import compileall
import os
import select
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import undercroft
from benchmarks.measure import percentile, report, seconds
from tests.bot_play import saved
from tests.delve_staging import save
from tests.terminal.delve_scenes import crowded_fight
from tests.terminal.pseudo_terminal import TIMEOUT, Terminal

ROUNDS = 15
KEYS = 400
FIGHT_KEYS = 4
ROGUE = ("play", "rogue", "--seed", "1")
BARE = ("-m", "benchmarks.bare_textual")


def await_you(terminal):
    """Raw bytes, since emulating the screen would take longer than what is measured."""
    while select.select([terminal.master], [], [], TIMEOUT)[0]:
        if b"@" in os.read(terminal.master, 65536):
            return
    terminal.close()
    raise TimeoutError(f"No frame came in {TIMEOUT} s. Exit status: {terminal.process.returncode}.")


def drain(terminal, quiet):
    while select.select([terminal.master], [], [], quiet)[0]:
        os.read(terminal.master, 65536)


def launched(*arguments, **options):
    start = time.perf_counter()
    terminal = Terminal(*arguments, **options)
    await_you(terminal)
    return terminal, time.perf_counter() - start


def first_line(*arguments):
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdin=-1, stdout=-1) as process:
        process.stdout.readline()
        return time.perf_counter() - start


def compare(name, ours, theirs, baseline, target):
    ratio = median(ours) / median(theirs)
    figures = f"{median(ours) * 1000:.1f} ms beside {median(theirs) * 1000:.1f} ms for {baseline}"
    report(name, f"{ratio:.2f} times, {figures}", f"within {target} times", ratio <= target)


def launch():
    ours, bare, json, imports = [], [], [], []
    for _ in range(ROUNDS):
        for times, (terminal, took) in ((ours, launched(*ROGUE)), (bare, launched(program=BARE))):
            times.append(took)
            terminal.close()
        json.append(first_line("-m", "undercroft", *ROGUE, "--json"))
        imports.append(first_line("-uc", "import msgspec, typer; print()"))
    compare("launch to first frame", ours, bare, "a bare Textual app", 1.4)
    compare("launch to first --json frame", json, imports, "importing msgspec and typer", 2)


def time_keys(terminals, times, count):
    """Step right and left in each terminal in turn, and close them."""
    for press in range(count):
        for terminal, taken in zip(terminals, times, strict=True):
            drain(terminal, 0.02 if press else 1)
            key = "da"[press % 2]
            taken.append(seconds(lambda t=terminal, key=key: (t.write(key), await_you(t))))
    for terminal in terminals:
        terminal.close()


def key_to_frame():
    times = [[], []]
    time_keys([launched(*ROGUE)[0], launched(program=BARE)[0]], times, KEYS)
    assert saved("rogue").turn == KEYS
    compare("key to frame, saving included", *times, "a bare Textual map", 1.5)
    ours, bare = (percentile(taken, 99) * 1000 for taken in times)
    report("key to frame at p99", f"{ours:.1f} ms beside {bare:.1f} ms", "16.7 ms", ours < 16.7)


def delve_key_to_frame(settings):
    """Many short fights, since in a long one the enemies would kill each other."""
    settings.write_text("tips = false\nanimation = false")  # the end of a flash is a frame too
    times = [[], []]
    for _ in range(ROUNDS):
        game = crowded_fight()
        game.world.hero.hp = game.world.hero.max_hp = 99
        save(game)
        terminals = [launched("play", "delve")[0], launched(*ROGUE, "--new")[0]]
        time_keys(terminals, times, FIGHT_KEYS)
        fight = saved("delve")
        assert (fight.turn, len(fight.others)) == (game.frame().turn + FIGHT_KEYS, 6)
    compare("Delve's key to frame, with six enemies", *times, "Rogue", 2)


def memory():
    terminal, _ = launched(*ROGUE, "--new")

    def megabytes_at(turn):
        while (now := saved("rogue").turn) < turn:
            terminal.write("da" * (min(250, turn - now + 1) // 2))
            drain(terminal, 0.1)
        return int(subprocess.check_output(["ps", "-o", "rss=", str(terminal.process.pid)])) / 1024

    early, late = megabytes_at(500), megabytes_at(50_000)
    terminal.close()
    report(
        "memory after 50,000 turns",
        f"{late / early:.2f} times that after 500, {late:.1f} MB beside {early:.1f} MB",
        "within 1.2 times, and under 80 MB",
        late <= 1.2 * early and late < 80,
    )


def main():
    compileall.compile_dir(Path(undercroft.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as home:
        os.environ["UNDERCROFT_HOME"] = home
        settings = Path(home) / "settings.toml"
        settings.write_text("tips = false")  # one of them holds an @
        launch()
        key_to_frame()
        memory()
        delve_key_to_frame(settings)


if __name__ == "__main__":
    main()
