"""The command line: parses arguments and picks a front end, loading only that one."""

import io
import sys

import typer

from undercroft.cli import inspecting, playing, trials
from undercroft.cli.exits import ending_cleanly

app = typer.Typer(
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(playing.menu)
for command in (
    playing.play,
    playing.web,
    inspecting.scores,
    inspecting.replay,
    inspecting.show,
    inspecting.solve,
    trials.bot,
):
    app.command()(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name or seed may not fit the locale
    with ending_cleanly():
        sys.exit(app(prog_name="undercroft", standalone_mode=False))
