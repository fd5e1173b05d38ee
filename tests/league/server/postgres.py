"""A PostgreSQL of one's own, on a socket in a private folder, with its usual durability."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg


def programs():
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(each).resolve().parent for each in found if each), None)


class Cluster:
    def __init__(self, folder):
        self._folder, self._numbers = folder, count()
        self._how = {"cwd": folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # as whom it refuses to run
            shutil.chown(folder, "nobody")
            self._how["user"] = "nobody"
        settings = (
            "--no-sync",
            "--no-locale",
            "--encoding=UTF8",
            "--auth=trust",
            "--username=league",
        )
        subprocess.run([programs() / "initdb", *settings, "data"], check=True, **self._how)

    def start(self):
        command = [programs() / "postgres", "-D", "data", "-h", "", "-k", self._folder]
        with Path(self._folder, "log").open("ab") as log:
            self._process = subprocess.Popen(command, stderr=log, **self._how)
        while self._process.poll() is None:
            with suppress(psycopg.OperationalError):
                return self._run("SELECT 1")
            time.sleep(0.02)
        raise AssertionError(Path(self._folder, "log").read_text())

    def stop(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def kill(self):
        """Every process of it, with no chance to write anything more."""
        self._process.send_signal(signal.SIGSTOP)
        for child in children_of(self._process.pid):
            os.kill(child, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def new_database(self):
        name = f"league{next(self._numbers)}"
        self._run(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://league@/{name}?host={self._folder}"

    def _run(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)


def children_of(parent):
    listed = subprocess.run(["pgrep", "-P", str(parent)], capture_output=True, text=True)
    return [*map(int, listed.stdout.split())]


@contextmanager
def cluster():
    # Not under TMPDIR, which may be closed to its user, or too long for a socket's path.
    with tempfile.TemporaryDirectory(prefix="undercroft-postgres-", dir="/tmp") as folder:
        postgres = Cluster(folder)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()
