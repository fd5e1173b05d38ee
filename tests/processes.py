"""Undercroft's command line, in a process of its own."""

import subprocess
import sys


def launch(*arguments):
    pipe = subprocess.PIPE
    command = [sys.executable, "-m", "undercroft", *map(str, arguments)]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1)


def command_line(*arguments, stdin=b"", **options):
    done = subprocess.run(
        [sys.executable, "-m", "undercroft", *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=60,
        **options,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done
