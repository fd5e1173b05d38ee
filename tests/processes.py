"""Undercroft's command line, in a process of its own."""

import os
import subprocess
import sys

import pytest

WINDOWS = sys.platform == "win32"
not_on_windows = pytest.mark.skipif(WINDOWS, reason="it needs a shell, a signal or a link of Unix")


def launch(*arguments, **options):
    pipe = subprocess.PIPE
    command = [sys.executable, "-m", "undercroft", *map(str, arguments)]
    pipes = {"stdin": pipe, "stdout": pipe, "stderr": pipe}
    return subprocess.Popen(command, **pipes, text=True, bufsize=1, **options)


def command_line(*arguments, stdin=b"", **options):
    done = subprocess.run(
        [sys.executable, "-m", "undercroft", *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=60,
        **options,
    )
    done.stdout, done.stderr = (
        each.decode().replace(os.linesep, "\n") for each in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr
    return done
