"""Reading a recording, which may come from a stranger, and finding any frame in it."""

import codecs
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

import msgspec

from undercroft.engine.frame import Frame
from undercroft.engine.text import printable
from undercroft.storage import files
from undercroft.storage.errors import Damaged, StorageError
from undercroft.storage.formats import MEGABYTE, checking, decode
from undercroft.storage.recordings import GZIP, End, Header, Hint, Line, Rules, recordings_folder
from undercroft.storage.steps import Step, frame_after

MAX_RECORDING = 64 * MEGABYTE  # packed or unpacked
MAX_LINES = 300_000
MAX_LINE = 64 * 1024
MAX_SIDE = 128

_KEYFRAME_EVERY = 200
_decoder: msgspec.json.Decoder[Line] = msgspec.json.Decoder(Line)


class NotARecording(StorageError):
    """The file is missing, past the limits, or something else altogether."""


class Recording:
    """A checked recording. Frame 0 is the opening, and each step adds one."""

    def __init__(self, data: bytes, source: Path) -> None:
        header, *lines = _lines(data, source)
        self.header = decode(source, header, Header, MAX_LINE)
        self.rules = [self.header.rules]
        self.hints = 0
        self.end: End | None = None
        self.checksum = zlib.crc32(header + b"\n")
        self._steps: list[bytes] = []
        self._keyframes: list[Frame] = []
        with checking(source):
            self._take_in(lines)

    def __len__(self) -> int:
        return len(self._steps)

    def frame(self, index: int) -> Frame:
        return next(self.frames(index))

    def frames(self, start: int = 0) -> Iterator[Frame]:
        key = start // _KEYFRAME_EVERY
        frame = self._keyframes[key]
        for index in range(key * _KEYFRAME_EVERY, len(self)):
            if index > key * _KEYFRAME_EVERY:
                frame = frame_after(frame, self._step(index))
            if index >= start:
                yield frame

    def commands(self) -> Iterator[str]:
        return (self._step(index).command for index in range(1, len(self)))

    def _step(self, index: int) -> Step:
        return msgspec.json.decode(self._steps[index], type=Step)

    def _take_in(self, lines: list[bytes]) -> None:
        frame = None
        for number, raw in enumerate(lines, 2):
            try:
                frame = self._take_line(raw, frame)
            except (ValueError, msgspec.DecodeError) as error:
                after = f", after turn {frame.turn}" if frame else ""
                raise ValueError(f"line {number}{after}: {error}") from error
        if frame is None:
            raise ValueError("it holds no frame")

    def _take_line(self, raw: bytes, frame: Frame | None) -> Frame | None:
        if self.end:
            raise ValueError("it goes on after its end")
        if len(raw) > MAX_LINE:
            raise ValueError(f"it is over the limit of {MAX_LINE // 1024} kB a line")
        inert = _inert(raw)
        match line := _decoder.decode(inert):
            case End():
                self.end = line
                return frame
            case Hint():
                self.hints += 1
            case Rules():
                self.rules.append(line.rules)
            case Step():
                frame = frame_after(frame, line)
                _check(frame, line)
                if len(self._steps) % _KEYFRAME_EVERY == 0:
                    self._keyframes.append(frame)
                self._steps.append(inert)
        self.checksum = zlib.crc32(raw + b"\n", self.checksum)
        return frame


def open_recording(path: Path) -> Recording:
    """Read a file. Only a damaged one of our own is set aside: others are not ours to move."""
    data = files.read(path, MAX_RECORDING) if not path.is_dir() else None
    if data is None:
        raise NotARecording(f"There is no file {files.named(path)}.")
    ours = path.absolute().parent == recordings_folder()
    with files.setting_aside(path) if ours else nullcontext():
        return Recording(data, path)


def _lines(data: bytes, source: Path) -> list[bytes]:
    name = files.named(source)
    packed = data.startswith(b"\x1f\x8b")
    if packed and len(data) <= MAX_RECORDING:
        try:
            data = zlib.decompressobj(GZIP).decompress(data, MAX_RECORDING + 1)
        except zlib.error as error:
            raise Damaged(f"{name} is damaged: it cannot be unpacked.") from error
    if len(data) > MAX_RECORDING or data.count(b"\n") > MAX_LINES:
        raise NotARecording(
            f"{name} is too large: a recording may have {MAX_RECORDING // MEGABYTE} MB "
            f"unpacked, and {MAX_LINES:,} lines."
        )
    if b'"undercroft recording"' not in data[:MAX_LINE]:
        if packed and len(data) < MAX_LINE and b"\n" not in data:
            raise Damaged(f"{name} is damaged: it ends before its first frame.")
        raise NotARecording(f"{name} is not an Undercroft recording.")
    *lines, rest = data.removeprefix(codecs.BOM_UTF8).split(b"\n")
    if not lines or _whole(rest):  # otherwise the file was cut off in the middle of a line
        lines.append(rest)
    return [stripped for line in lines if (stripped := line.strip())]


def _whole(line: bytes) -> bool:
    try:
        msgspec.json.decode(line, type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError):
        return False
    return True


def _inert(line: bytes) -> bytes:
    """The line with no control character in any of its texts."""
    if line.isascii() and b"\\" not in line and b"\x7f" not in line:
        return line
    return msgspec.json.encode(_printable(msgspec.json.decode(line)))


def _printable(value: object) -> object:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, list):
        return [_printable(part) for part in value]
    if isinstance(value, dict):
        return {printable(name): _printable(part) for name, part in value.items()}
    return value


def _check(frame: Frame, step: Step) -> None:
    height, width = len(frame.map), len(frame.map[0]) if frame.map else 0
    if step.frame is not None and not (
        0 < height <= MAX_SIDE
        and 0 < width <= MAX_SIDE
        and all(len(row) == width and row.isascii() for row in frame.map)
    ):
        raise ValueError(f"the map is no rectangle of ASCII within {MAX_SIDE} tiles a side")
    # What a step leaves alone was checked when it came.
    new = step.frame or step
    spots = [frame.you, *((each.x, each.y) for each in (*(new.others or ()), *(new.things or ())))]
    if any(x >= width or y >= height for x, y in spots):
        raise ValueError("something stands off the map")
