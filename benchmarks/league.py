"""The league's server on loopback: verifying beside bare replay, and tables beside a tenth."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.league_crowd import SUNDAY, fill
from benchmarks.measure import percentile, report, seconds
from tests.league.server.players import Player, daily_run, friends
from tests.league.server.postgres import children_of, cluster
from tests.league.server.running import server_process, url_of
from undercroft import games
from undercroft.league.wire import MAX_MEMBERS
from undercroft.runs.replaying import played_again
from undercroft.runs.start_options import today
from undercroft.storage.codes import code_for

SENDERS, TABLES = 4, 300


@contextmanager
def serving(database: str) -> Iterator[tuple[str, int]]:
    with server_process("--database", database, "--workers", "1", "--rates", "1000") as process:
        yield url_of(process), process.pid


def cpu_seconds(server: int) -> float:
    """Of a server and its workers."""
    stats = [Path(f"/proc/{pid}/stat").read_text() for pid in (server, *children_of(server))]
    ticks = sum(int(each) for stat in stats for each in stat.rpartition(")")[2].split()[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")


@contextmanager
def on_one_core() -> Iterator[None]:
    """A process that is started in here stays on that core."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def verifying(kind: str, database: str) -> None:
    """A full group sends the careful bot's run of each of today's games."""
    runs = {game: daily_run(game, today()) for game in games.NAMES}
    codes = {game: code_for(*run) for game, run in runs.items()}
    with ExitStack() as held:
        with on_one_core():
            url, server = held.enter_context(serving(database))
        players = friends(url, *map(str, range(MAX_MEMBERS)))
        (first,) = friends(url, "First")
        threads = held.enter_context(ThreadPoolExecutor(SENDERS))
        bare, served, cpu = [], [], []
        for game, (claim, steps) in runs.items():

            def replay(claim=claim, steps=steps) -> None:
                deque(played_again(games.entry(claim.game), claim.setup, steps), 0)

            def send(code=codes[game]) -> None:
                assert all(each.new for each in threads.map(lambda p: p.send(code), players))

            first.send(codes[game])  # so that the worker has loaded the game
            with on_one_core():
                bare.append(mean(seconds(replay) for _ in players))
            before = cpu_seconds(server)
            served.append(seconds(send) / len(players))
            cpu.append((cpu_seconds(server) - before) / len(players))
            print(
                f"       {game}, {len(steps)} steps in {len(codes[game])} characters: bare "
                f"{1000 * bare[-1]:.1f} ms, served {1000 * served[-1]:.1f} ms"
            )
    share = sum(bare) / sum(served)
    report(
        f"one core verifying, on {kind}",
        f"{1 / mean(served):.0f} results a second, {share:.0%} of bare replay's "
        f"{1 / mean(bare):.0f}; {1000 * mean(cpu):.1f} ms of CPU each",
        "60%",
        share >= 0.6,
    )


def tables(kind: str, new_database: Callable[[], str], results: int) -> None:
    """The small database and the large are asked in turn, and the large by two processes."""
    small, large = new_database(), new_database()
    tokens = fill(small, results // 10)
    fill(large, results)
    with serving(small) as (few, _), serving(large) as (many, pid), serving(large) as (other, _):

        def table(url: str, number: int) -> object:
            return Player(url, token=tokens[number % len(tokens)]).table("rogue", str(SUNDAY))

        same = sum(table(many, n) == table(other, n) for n in range(len(tokens)))
        table(few, 0)
        before = cpu_seconds(pid)
        pairs = [[seconds(partial(table, url, n)) for url in (few, many)] for n in range(TABLES)]
        cpu = (cpu_seconds(pid) - before) / TABLES
    tenth, whole = (percentile(list(times), 95) for times in zip(*pairs, strict=True))
    report(
        f"a table among {results:,} results, on {kind}",
        f"p95 {1000 * whole:.1f} ms, {whole / tenth:.2f} times that among a tenth; "
        f"{1000 * cpu:.1f} ms of the server's CPU each",
        "50 ms, and 2 times",
        whole <= 0.05 and whole <= 2 * tenth,
    )
    alike = f"{same} of {len(tokens)} tables alike"
    report(f"two processes on one {kind}", alike, "all", same == len(tokens))


def main() -> None:
    start, numbers = time.monotonic(), count()
    with TemporaryDirectory() as folder, cluster() as postgres:
        for kind, new_database, results in (
            ("SQLite", lambda: f"sqlite:///{folder}/{next(numbers)}", 100_000),
            ("PostgreSQL", postgres.new_database, 1_000_000),
        ):
            verifying(kind, new_database())
            tables(kind, new_database, results)
    print(f"       That took {time.monotonic() - start:.0f} s.")


if __name__ == "__main__":
    main()
