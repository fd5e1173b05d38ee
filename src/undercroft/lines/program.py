"""Someone's program as a player: it is sent a line, and must answer with one, in time."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, SimpleQueue
from subprocess import Popen, TimeoutExpired
from threading import Thread
from typing import IO

from undercroft.engine.text import printable
from undercroft.lines.process_group import running

MAX_LINE = 4096
SECONDS_TO_LEAVE = 1


class Fault(Exception):
    """The program has lost the run. The message says why, and reads on from "The program"."""


@contextmanager
def started(command: str, timeout: float) -> Iterator["Program"]:
    # Its input is closed only once it has been ended, or it might complain of that on its way out.
    with ExitStack() as afterwards, ExitStack() as stack:
        try:
            process = stack.enter_context(running(command))
        except OSError as error:
            raise Fault(f"could not start: {printable(error.strerror or str(error))}") from error
        program = Program(process, timeout)
        afterwards.callback(program.close)
        yield program


class Program:
    """A thread works the pipes, since Windows has no other way to stop waiting on one."""

    def __init__(self, process: Popen[bytes], timeout: float) -> None:
        self._process, self._timeout = process, timeout
        self._lines: SimpleQueue[tuple[bytes, bool]] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._writing = False
        Thread(target=self._converse, daemon=True).start()

    def answer_to(self, line: bytes) -> str:
        self._lines.put((line, False))
        output = self._wait()
        answer, newline, rest = output.partition(b"\n")
        if len(answer) > MAX_LINE:
            raise Fault(f"wrote a line of over {MAX_LINE:,} bytes")
        if not newline:
            raise Fault(self._how_it_left())
        try:
            text = answer.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise Fault("wrote bytes that are not UTF-8 text") from None
        if rest.strip():
            raise Fault("wrote more than one line for a frame; notes belong on standard error")
        return text

    def say_last(self, line: bytes) -> None:
        """Then its input ends, and it has a moment to leave by itself."""
        self._lines.put((line, True))
        with suppress(TimeoutExpired):
            self._process.wait(SECONDS_TO_LEAVE)

    def close(self) -> None:
        self._lines.put((b"", True))

    def _wait(self) -> bytes:
        deadline = time.monotonic() + self._timeout
        while time.monotonic() < deadline:
            with suppress(Empty):
                return self._answers.get(timeout=0.05)  # Windows hears Ctrl-C only between waits
        if self._process.poll() is not None:  # something that it started holds its output open
            raise Fault(self._how_it_left())
        if self._writing:
            raise Fault(f"did not read its input for {self._timeout:g} s")
        raise Fault(f"gave no answer in {self._timeout:g} s; it must end each line and flush it")

    def _how_it_left(self) -> str:
        try:
            status = self._process.wait(self._timeout)
        except TimeoutExpired:
            return "closed its input or output"
        return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"

    def _converse(self) -> None:
        assert self._process.stdin
        assert self._process.stdout
        with self._process.stdout as output, self._process.stdin as frames:
            while True:
                line, last = self._lines.get()
                sent = self._send(frames, line)
                if last:
                    break
                self._answers.put(_read(output) if sent else b"")
            frames.close()
            while output.read(MAX_LINE):  # so that its parting words meet no closed pipe
                pass

    def _send(self, frames: IO[bytes], line: bytes) -> bool:
        self._writing = True
        try:
            while line:
                line = line[frames.write(line) :]
        except OSError:
            return False
        self._writing = False
        return True


def _read(output: IO[bytes]) -> bytes:
    """Up to a line's end and whatever came with it, or less at the limit or the output's end."""
    data = b""
    while b"\n" not in data and len(data) <= MAX_LINE and (more := output.read(MAX_LINE)):
        data += more
    return data
