"""A file as people type it or paste it from a chat, reduced to lines of symbols."""

import re
import unicodedata

from msgspec import Struct

from undercroft.engine.text import INVISIBLE, SPACES
from undercroft.games.coins.board import LEGEND
from undercroft.games.coins.tiles import GRID

MAX_SIZE = 64 * 1024

_LINE_END = re.compile(r"\r{0,2}\n|\r")
# Also separators, spreadsheets' quotes, chats' fences and quote marks, and DOS's end of file.
_PADDING = re.compile(f'[ {SPACES}{INVISIBLE},;"`>\x1a]')


class TypedLine(Struct, frozen=True):
    """The symbols of a line, each with its column in the file."""

    number: int
    symbols: list[str]
    columns: list[int]

    @property
    def is_tiles(self) -> bool:
        return all(symbol in LEGEND for symbol in self.symbols)

    @property
    def is_row(self) -> bool:
        return len(self.symbols) == GRID.width and self.is_tiles

    @property
    def resembles_row(self) -> bool:
        tiles = sum(symbol in LEGEND for symbol in self.symbols)
        return tiles >= GRID.width // 2 and 2 * tiles >= len(self.symbols)

    def fault(self, index: int, cause: str) -> ValueError:
        """An error at a symbol, or just after the last."""
        column = self.columns[index] if index < len(self.columns) else self.columns[-1] + 1
        return fault_at(self.number, column, cause)


def fault_at(line: int, column: int, cause: str) -> ValueError:
    return ValueError(f"line {line}, column {column}: {cause}")


def typed_lines(typed: str) -> list[TypedLine]:
    """The lines of a file that hold any symbol."""
    texts = _LINE_END.split(typed[:MAX_SIZE])
    if len(typed) > MAX_SIZE:
        cause = f"the file is over {MAX_SIZE // 1024} kB; a board is ten rows of ten tiles."
        raise fault_at(len(texts), len(texts[-1]) + 1, cause)
    parts = (part for text in texts for part in _split_softly(text))
    lines = (_scan(number, part) for number, part in enumerate(parts, 1))
    return [line for line in lines if line.symbols]


def _split_softly(text: str) -> list[str]:
    """A form feed or a Unicode line separator may stand between rows, or only between tiles."""
    parts = text.splitlines()
    return parts if len(parts) > 1 and not _scan(0, text).is_row else [text]


def _scan(number: int, text: str) -> TypedLine:
    line = TypedLine(number, [], [])
    for column, character in enumerate(text, 1):
        # This undoes full-width forms, and the ellipsis that a phone makes of three dots.
        # The table of Unicode 3.2 is the same in every Python.
        for symbol in unicodedata.ucd_3_2_0.normalize("NFKC", character):
            if not _PADDING.match(symbol):
                line.symbols.append(symbol.upper() if symbol in "pm" else symbol)
                line.columns.append(column)
    return line
