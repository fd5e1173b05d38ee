"""A board as letters and digits for a link, which no chat reshapes."""

import base64
import zlib

from undercroft.engine.entry import Boards, Editor, Entry

MAX_CODE = 2000
_DAMAGED = "That link was cut short or changed on its way here. Ask for it again."
_TOO_LARGE = "That link holds more than a board can."


def editing(entry: Entry) -> tuple[Boards, Editor]:
    if not (entry.boards and entry.boards.editor):
        raise ValueError(f"{entry.title} has no editor, and no links to boards.")
    return entry.boards, entry.boards.editor


def code_of(entry: Entry, board: str) -> str:
    packer = zlib.compressobj(9, zdict=editing(entry)[1].usual_words)
    packed = packer.compress(board.encode()) + packer.flush()
    return base64.b32encode(packed).decode().rstrip("=").lower()


def board_in(entry: Entry, code: str) -> str:
    """Its text, which is still to be checked."""
    boards, editor = editing(entry)
    if len(code) > MAX_CODE:
        raise ValueError(_TOO_LARGE)
    digits = code.rstrip(".,;:!?)")  # of the sentence that the link stood in
    unpacker = zlib.decompressobj(zdict=editor.usual_words)
    try:
        packed = base64.b32decode(digits + "=" * (-len(digits) % 8), casefold=True)
        text = unpacker.decompress(packed, boards.max_bytes + 1)
    except (ValueError, zlib.error) as error:
        raise ValueError(_DAMAGED) from error
    if not unpacker.eof:
        raise ValueError(_TOO_LARGE if len(text) > boards.max_bytes else _DAMAGED)
    return text.decode(errors="replace")
