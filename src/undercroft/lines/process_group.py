"""Starting a command so that it can be ended together with all that it starts."""

import os
import shlex
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from subprocess import PIPE, Popen


def split(command: str) -> str | list[str]:
    """A command line as `Popen` takes it, or a ValueError. No shell is involved."""
    # On Windows each program splits its own line, and a backslash is part of a path.
    arguments = command.strip() if sys.platform == "win32" else shlex.split(command)
    if not arguments:
        raise ValueError("The command is empty")
    return arguments


@contextmanager
def running(command: str) -> Iterator[Popen[bytes]]:
    """The process has unbuffered pipes for input and output, and shares our standard error."""
    process = Popen(split(command), bufsize=0, stdin=PIPE, stdout=PIPE, start_new_session=True)
    try:
        with _ending_its_group(process.pid):
            yield process
    finally:
        process.kill()
        process.wait()


if sys.platform == "win32":
    from ctypes import WinDLL
    from ctypes.wintypes import HANDLE

    _kernel = WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = HANDLE
    _SET_QUOTA_AND_TERMINATE = 0x0101

    @contextmanager
    def _ending_its_group(pid: int) -> Iterator[None]:
        job = HANDLE(_kernel.CreateJobObjectW(None, None))
        process = HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        _kernel.AssignProcessToJobObject(job, process)
        _kernel.CloseHandle(process)
        try:
            yield
        finally:
            _kernel.TerminateJobObject(job, 1)
            _kernel.CloseHandle(job)

else:

    @contextmanager
    def _ending_its_group(pid: int) -> Iterator[None]:
        try:
            yield
        finally:
            with suppress(ProcessLookupError, PermissionError):  # macOS's, for a group that is over
                os.killpg(pid, signal.SIGKILL)
