"""Other projects' environments, each in a process of a venv that is made on first use."""

import os
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_PINS = _HERE / "peers.txt"
_VENV = _HERE.parent / ".venv-peers"
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_INSTALLED = _VENV / _PINS.name


class PeerFailed(Exception):
    pass


def install() -> None:
    if _INSTALLED.exists() and _INSTALLED.read_bytes() == _PINS.read_bytes():
        return
    print(f"Installing the peers into {_VENV.name}...", file=sys.stderr)
    venv.create(_VENV, with_pip=True, clear=True)
    if subprocess.run([_PYTHON, "-m", "pip", "install", "--quiet", "-r", _PINS]).returncode:
        raise PeerFailed(f"pip could not install {_PINS.name}")
    _INSTALLED.write_bytes(_PINS.read_bytes())


@contextmanager
def peer(env_id: str) -> Iterator[Callable[[float], tuple[int, float]]]:
    """Gives a function that has the peer play one round, as `rounds.timed` does here."""
    # Isolated, or the files beside the script would hide modules of the same name.
    command = [_PYTHON, "-I", _HERE / "rounds.py", env_id]
    pipe = subprocess.PIPE
    with (
        tempfile.TemporaryFile("w+") as noise,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=noise, text=True) as process,
    ):

        def answer() -> list[str]:
            if not (line := process.stdout.readline()):
                noise.seek(0)
                raise PeerFailed(f"{env_id} stopped:\n{noise.read()}")
            return line.split()

        def play_round(seconds: float) -> tuple[int, float]:
            print(seconds, file=process.stdin, flush=True)
            steps, spent = answer()
            return int(steps), float(spent)

        answer()  # it has loaded
        yield play_round
