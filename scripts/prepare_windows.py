"""For play.cmd: make the venv that is named, if it is missing or out of date."""

import subprocess
import sys
import venv
from pathlib import Path

root, folder = Path(__file__).resolve().parents[1], Path(sys.argv[1])
stamp, constraints = folder / "ready-for-play", root / "constraints.txt"
wanted = bytes(root) + (root / "pyproject.toml").read_bytes() + constraints.read_bytes()

if not stamp.exists() or stamp.read_bytes() != wanted:
    print(f"Setting up {folder}. This happens once, and takes a minute.", flush=True)
    venv.create(folder, with_pip=True)
    pip = [folder / "Scripts" / "python.exe", "-m", "pip", "--disable-pip-version-check"]
    if subprocess.call([*pip, "install", "--quiet", "-c", constraints, "--editable", root]):
        sys.exit("Setting up failed, for the reason above.")
    stamp.write_bytes(wanted)
