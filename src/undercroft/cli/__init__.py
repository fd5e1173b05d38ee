"""The command line: parses arguments and picks a front end, loading only that one."""

import io
import os
import sys

import typer

from undercroft.cli import (
    challenges,
    inspecting,
    ladder,
    league,
    playing,
    reviewing,
    stats,
    transfer,
    trials,
)
from undercroft.cli.arguments import CommandWithLazyHelp
from undercroft.cli.exits import ending_cleanly
from undercroft.cli.game_options import CommandWithGameOptions

app = typer.Typer(
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(playing.menu)
for command in (
    playing.play,
    playing.web,
    ladder.ladder,
    inspecting.scores,
    stats.stats,
    inspecting.replay,
    reviewing.review,
    challenges.challenge,
    inspecting.show,
    inspecting.solve,
    trials.bot,
    transfer.export,
    transfer.import_,
):
    takes_options = command in (playing.play, inspecting.show, trials.bot)
    kind = CommandWithGameOptions if takes_options else CommandWithLazyHelp
    app.command(command.__name__.rstrip("_"), cls=kind)(command)
app.add_typer(league.app, name="league")


def main() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the program was started with it closed
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a pipe or a file would get an old code page, which has no emoji.
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="replace")  # a name may not fit the locale
    with ending_cleanly():
        # On Windows, Typer would expand $ and * in a seed.
        sys.exit(app(prog_name="undercroft", standalone_mode=False, windows_expand_args=False))
