"""The wheel, and an install from git, each work away from the checkout."""

import json
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "undercroft"


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", "--quiet", *arguments], check=True)


def wheel(folder):
    pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    (built,) = folder.glob("*.whl")
    page = [path for path in (PACKAGE / "web" / "static").rglob("*") if path.is_file()]
    migrations = (PACKAGE / "league_server" / "migrations").rglob("*.py")
    wanted = {path.relative_to(PACKAGE.parent).as_posix() for path in (*page, *migrations)}
    assert wanted | {"undercroft/py.typed"} <= set(zipfile.ZipFile(built).namelist())
    return built


def git(_):
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """The first install into it brings the dependencies, which the second then finds."""
    folder = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    return folder


@pytest.mark.parametrize("source", [wheel, git])
def test_an_install_plays_and_serves_the_page(tmp_path, venv, source):
    python, undercroft = (venv / "bin" / name for name in ("python", "undercroft"))
    if undercroft.exists():
        pip(sys.executable, "--python", python, "uninstall", "--yes", "undercroft")
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt"]
    pip(sys.executable, "--python", python, *install, source(tmp_path))

    def run(*command):
        return subprocess.run(command, input="wait\n", capture_output=True, text=True, cwd=tmp_path)

    assert (
        json.loads(run(undercroft, "play", "rogue", "--json").stdout.splitlines()[1])["turn"] == 1
    )
    assert run(python, "-c", "import undercroft.terminal.pages.menu").returncode == 0
    assert "gym]" in run(python, "-c", "import undercroft.envs").stderr
    assert "league]" in run(undercroft, "league", "serve", "--port", "0").stderr

    serving = [undercroft, "web", "--port", "0", "--no-open"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "//" in word)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{address.rstrip('/')}/rogue", timeout=30) as page:
                assert b"Undercroft" in page.read()
        finally:
            server.terminate()
