"""The `bot` command."""

import sys
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from undercroft.bots import STYLES, check_style, new_bot, turn_limit
from undercroft.cli import arguments, inspecting
from undercroft.cli.arguments import GAME, Difficulty, Json
from undercroft.cli.exits import bad_input
from undercroft.engine.entry import Entry
from undercroft.engine.text import counted
from undercroft.lines.protocol import print_json
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import StartOptions, random_seed
from undercroft.storage.home import home_store

if TYPE_CHECKING:
    from undercroft.bots.trials import Report

MAX_RUNS = 100_000
_BAR = 40


def bot(
    game: Annotated[str, GAME],
    runs: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_RUNS)] = 20,
    seed: Annotated[str | None, typer.Option(metavar="S", help="The first run's seed.")] = None,
    style: Annotated[
        str, typer.Option(help=", ".join(STYLES), autocompletion=lambda: list(STYLES))
    ] = "careful",
    difficulty: Difficulty = None,
    json: Json = False,
    watch: Annotated[bool, typer.Option("--watch", help="Watch the first run.")] = False,
) -> None:
    """Let a bot play, and report how it did. No score is written."""
    from undercroft.bots.trials import play_all, report, trial_seeds

    entry = arguments.entry_named(game)
    arguments.not_both(json=json, watch=watch)
    style = style.lower()
    with bad_input():
        check_style(entry.name, style)
        first = entry.setup(random_seed() if seed is None else seed).seed
        setups = [entry.setup(each, difficulty) for each in trial_seeds(first, runs)]
    if watch:
        _watch(entry, style, StartOptions(first, difficulty))
        return

    trials = play_all(entry.name, style, setups)
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        label = f"{entry.title}, {style}"
        trials = iter(
            track(trials, label, total=runs, console=Console(stderr=True), transient=True)
        )
    result = report(trials)
    if json:
        limit = turn_limit(entry.name)
        print_json({**msgspec.structs.asdict(result), "seed": first, "turn_limit": limit})
    else:
        print(f"{entry.title}, {style} bot, {counted(runs, 'run')} from seed {first}")
        print("\n".join(_told(entry, result)))


def _watch(entry: Entry, style: str, options: StartOptions) -> None:
    print(f"The {style} bot is playing seed {options.seed}...", file=sys.stderr)
    run = RunManager(home_store(), stored=False).start(entry, options)
    player, limit = new_bot(entry.name, style, run.setup.seed), turn_limit(entry.name)
    for _ in range(limit):
        if run.score or run.frame.turn >= limit:
            break
        run.command(player(run.frame))
    inspecting.watch(entry, run.recording())


def _told(entry: Entry, result: "Report") -> list[str]:
    lines = [
        f"Won {result.won} ({result.won / result.runs:.1%}), lost {result.lost}, "
        f"stalled {result.stalled} (at {turn_limit(entry.name):,} turns)",
        f"Mean {entry.score_label.lower()} {result.mean_score:,}, "
        f"mean turns {result.turns // result.runs:,}",
    ]
    if result.ended and all(stage.isdigit() for stage in result.ended):
        lines += ["", f"{entry.stage.title():>5}  Reached  Ended"]
        reached = result.runs
        stages = [1, *map(int, result.ended)]
        for stage in range(min(stages), max(stages) + 1):
            ended = result.ended.get(str(stage), 0)
            bar = "#" * round(_BAR * reached / result.runs)
            lines.append(f"{stage:5}  {reached:7}  {ended / reached:5.0%}  {bar}")
            reached -= ended
    if result.causes:
        lines += ["", *(f"{count:5}  {cause}" for cause, count in result.causes.items())]
    return lines
