"""A player for `bot --program`. On seed 1 it does what its argument says; otherwise it plays on.

It notes each line that it reads in the file `frames`.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

SLEEPER = (
    "import filelock, time; lock = filelock.FileLock('alive'); lock.acquire(); "
    "print(flush=True); time.sleep(100)"
)


def write(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def first_move(frame):
    return next(command for command in frame["legal"] if command != "undo")


def start_child():
    """It holds the lock `alive` for as long as it lives."""
    child = subprocess.Popen([sys.executable, "-c", SLEEPER], stdout=subprocess.PIPE)
    child.stdout.readline()
    print("child started", file=sys.stderr, flush=True)


def misbehave(how):
    match how:
        case "crash":
            os._exit(3)
        case "hang":
            time.sleep(100)
        case "hang-with-child":
            start_child()
            time.sleep(100)
        case "crash-with-child":
            start_child()
            os._exit(3)
        case "flood":
            while True:
                write(b"up\n" * 1000)
        case "endless-line":
            while True:
                write(b"up" * 1000)
        case "bytes":
            write(b"\xff\xfe\x00\n")
        case "escape":
            write(b"\x1b[2J\n")
        case "windows-text":
            write(b"\xef\xbb\xbf" + first_move(frame).upper().encode() + b"\r\n")
        case command:
            write(command.encode() + b"\n")


with Path("frames").open("ab", buffering=0) as notes:
    for line in sys.stdin.buffer:
        notes.write(line)
        frame = json.loads(line)
        if frame["outcome"]:
            continue
        if frame["seed"] == "1" and frame["turn"] >= 2 and sys.argv[1:]:
            misbehave(sys.argv[1])
        else:
            write(first_move(frame).encode() + b"\n")
