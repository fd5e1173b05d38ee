"""For play.cmd: make the venv that is named, if it is missing or out of date.

The arguments that follow are those of `undercroft`, and tell whether it needs an extra.
"""

import subprocess
import sys
import venv
from pathlib import Path

root, folder = Path(__file__).resolve().parents[1], Path(sys.argv[1])
purpose, extras = ("league", "[league]") if sys.argv[2:4] == ["league", "serve"] else ("play", "")
stamp, constraints = folder / f"ready-for-{purpose}", root / "constraints.txt"
wanted = bytes(root) + (root / "pyproject.toml").read_bytes() + constraints.read_bytes()

if not stamp.exists() or stamp.read_bytes() != wanted:
    print(f"Setting up {folder}. This happens once, and takes a minute.", flush=True)
    venv.create(folder, with_pip=True)
    pip = [folder / "Scripts" / "python.exe", "-m", "pip", "--disable-pip-version-check"]
    package = f"{root}{extras}"
    if subprocess.call([*pip, "install", "--quiet", "-c", constraints, "--editable", package]):
        sys.exit("Setting up failed, for the reason above.")
    stamp.write_bytes(wanted)
    (folder / "ready-for-play").write_bytes(wanted)
