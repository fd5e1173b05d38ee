"""Coin Race: the solver beside trying every set of walls, and dealing, frames and previews."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from statistics import median

from benchmarks.measure import percentile, report, seconds
from undercroft.engine.dice import Dice
from undercroft.games.coins.board import COINS, WALLS, Board
from undercroft.games.coins.dealing import deal, random_board
from undercroft.games.coins.entry import ENTRY
from undercroft.games.coins.ladder.puzzles import bank, banked, puzzle_near
from undercroft.games.coins.race import opening
from undercroft.games.coins.race_solver import Search
from undercroft.games.coins.tiles import each
from undercroft.games.coins.wall_solver import best_plan, walls_needed
from undercroft.games.coins.walls import cut_off

BOARDS = 200
BOARDS_BY_FORCE = 5
DEALS = 50


def solve(board: Board) -> None:
    best_plan(board)
    walls_needed(board)


def par_by_force(board: Board) -> int:
    """Ask of every legal set of walls, with the same race search, if it beats the best so far."""
    best = 0
    for walls in combinations(each(board.vacant), WALLS):
        walled = board.with_walls(sum(walls))
        if not cut_off(walled):
            while best < COINS and Search(walled.floor, opening(walled), best + 1).succeeded:
                best += 1
    return best


def check_by_force(board: Board, par: int) -> None:
    if par_by_force(board) != par:
        raise AssertionError(f"the solver is wrong about {board.rows()}")


def report_times(name: str, works: list[Callable[[], object]], target_ms: int) -> None:
    times = [seconds(work) * 1000 for work in works]
    result = (
        f"median {median(times):.2f} ms, p95 {percentile(times, 95):.2f} ms, "
        f"worst {max(times):.2f} ms of {len(times)}"
    )
    report(name, result, f"median under {target_ms} ms", median(times) < target_ms)


def main() -> None:
    dice = Dice.seeded("benchmark")
    boards = [random_board(dice) for _ in range(BOARDS)]
    report_times("solving a random board", [partial(solve, board) for board in boards], 20)

    solver = force = 0.0
    for board in boards[:BOARDS_BY_FORCE]:
        solver += seconds(partial(solve, board))
        force += seconds(partial(check_by_force, board, best_plan(board).line.score))
    report(
        "solving, beside trying every set of walls",
        f"{force / solver:.0f} times as fast ({solver:.3f} s against {force:.1f} s "
        f"for {BOARDS_BY_FORCE} boards)",
        "100 times",
        force >= 100 * solver,
    )

    deals = [partial(deal, str(seed), "expert") for seed in range(DEALS)]
    report_times("dealing an expert board", deals, 300)

    games = [ENTRY.start(ENTRY.setup(str(seed))) for seed in range(DEALS)]
    previews = [partial(g.ask, g.legal_commands()[0].replace("wall", "preview")) for g in games]
    report_times("a frame with every refusal", [game.frame for game in games], 2)
    report_times("a preview", previews, 2)
    report_times("a hint for the first wall", [partial(game.ask, "hint") for game in games], 20)

    serving = [partial(puzzle_near, rating, set()) for rating in range(600, 2200, 50)]
    report_times("serving a rated puzzle", serving, 20)
    used_up = {banked(number).name for number in bank()}
    dealing = [partial(puzzle_near, rating, used_up) for rating in range(800, 2200, 100)]
    report_times("dealing and rating one, once the bank is used up", dealing, 1000)


if __name__ == "__main__":
    main()
