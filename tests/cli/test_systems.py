"""Streams, folders and sockets that fail, and the ways of Windows as its manuals give them."""

import errno
import os
import signal
import socket
import subprocess
import sys
from multiprocessing.pool import ThreadPool
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import typer.core

from tests.processes import WINDOWS, command_line, launch, not_on_windows
from undercroft import cli
from undercroft.bots import trials
from undercroft.cli import exits
from undercroft.games.coins.entry import ENTRY
from undercroft.web import server

has_full = not WINDOWS and Path("/dev/full").exists()
needs_full = pytest.mark.skipif(not has_full, reason="there is no /dev/full")


def in_shell(line):
    command = ["sh", "-c", f'"$0" -m undercroft {line}', sys.executable]
    return subprocess.run(command, input="", capture_output=True, text=True, timeout=60)


@needs_full
@pytest.mark.parametrize("command", ["scores", "show rogue --seed 1", "play rogue --json", "-h"])
def test_output_to_a_full_disk_is_a_plain_failure(command, home):
    done = in_shell(f"{command} >/dev/full")
    told = "undercroft: Standard input or output failed: No space left on device.\n"
    assert (done.returncode, done.stderr) == (1, told)
    assert not (home / "crashes").exists()


@not_on_windows
@pytest.mark.parametrize(
    ("line", "status"),
    [("scores >&-", 0), ("solve - <&-", 2), pytest.param("dance 2>/dev/full", 2, marks=needs_full)],
)
def test_a_stream_that_cannot_be_used_leaves_the_status_as_it_is(line, status):
    assert in_shell(line).returncode == status


@not_on_windows
@pytest.mark.parametrize(
    "command", ["scores", "play rogue", "replay last", "web --port 0 --no-open"]
)
def test_a_home_under_an_unknown_user_is_named(command, monkeypatch):
    monkeypatch.setenv("UNDERCROFT_HOME", "~nobodyhere/x")
    done = command_line(*command.split())
    assert done.returncode == 1
    assert "UNDERCROFT_HOME is '~nobodyhere/x'" in done.stderr


def test_a_board_file_past_the_limit_is_refused():
    done = command_line("solve", "-", stdin=" " * (64 * 1024 + 1))
    assert (done.returncode, "over 64 kB" in done.stderr) == (2, True)


@pytest.mark.parametrize("line", ["--x\x1b[2J", "play \x1b[2J", "solve \x1b[2J", "replay \u202e"])
def test_a_control_character_in_an_argument_is_not_echoed(line):
    assert command_line(*line.split()).stderr.rstrip("\n").isprintable()


@not_on_windows
def test_ctrl_c_stops_the_server_quietly_with_a_request_half_sent():
    with launch("web", "--port", "0", "--no-open") as web:
        try:
            link = urlsplit(web.stdout.readline().strip())
            with socket.create_connection((link.hostname, link.port), timeout=30) as client:
                head = f"Host: {link.netloc}\r\nContent-Length: 9\r\nExpect: 100-continue"
                client.sendall(f"POST /api/recordings/upload HTTP/1.1\r\n{head}\r\n\r\n".encode())
                assert b"100 Continue" in client.recv(100)
                web.send_signal(signal.SIGINT)
                told = web.communicate(timeout=30)[1]
        finally:
            web.kill()
    assert (web.returncode, told) == (0, "Undercroft is ready. Ctrl-C stops it.\n")


def test_the_server_listens_where_the_kind_of_socket_is_not_filled_in(monkeypatch):
    def as_on_windows(host, port, family=0, type=0, proto=0):
        return [(socket.AF_INET, type, proto, "", (host, port))]

    monkeypatch.setattr(socket, "getaddrinfo", as_on_windows)
    with server.listen("127.0.0.1", 0) as listener:
        assert (listener.type, listener.proto) == (socket.SOCK_STREAM, socket.IPPROTO_TCP)


def test_a_seed_is_not_expanded_on_windows(monkeypatch, capsys):
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["", "bot", "coins", "--runs=1", "--json", "--seed", "$PATH"])
    with pytest.raises(SystemExit):
        cli.main()
    assert '"seed":"$path"' in capsys.readouterr().out


def test_a_closed_pipe_on_windows_is_no_fault(monkeypatch, tmp_path):
    with (tmp_path / "output").open("w") as output:
        windows = SimpleNamespace(**vars(sys) | {"platform": "win32", "stdout": output})
        monkeypatch.setattr(exits, "sys", windows)
        with pytest.raises(SystemExit, match=r"^0$"), exits.ending_cleanly():
            raise OSError(errno.EINVAL, "Invalid argument")


def test_bots_ask_for_no_more_workers_than_windows_allows(monkeypatch):
    def as_on_windows(processes=None, *_, **__):
        assert (processes or os.cpu_count()) <= 60
        return ThreadPool(1)

    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(trials, "Pool", as_on_windows)
    assert [trial.seed for trial in trials.play_all("coins", "careful", [ENTRY.setup("1")])] == [
        "1"
    ]
