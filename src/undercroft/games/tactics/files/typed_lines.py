"""A room file as people type it or paste it from a chat, as its map and its other lines."""

import re
import unicodedata
from typing import NamedTuple

from undercroft.engine.text import INVISIBLE, SPACES, counted, quoted
from undercroft.games.dungeon.terrain import FLOOR, HERO_GLYPH
from undercroft.games.fight.terrain import FIRE, MINE, OIL, PILLAR, PIT, SPIKES, WATER
from undercroft.games.tactics.rooms.room import LONGEST_SIDE, RULES

MAX_SIZE = 8 * 1024

GROUNDS = bytes((FLOOR, PILLAR, PIT, SPIKES, WATER, OIL, FIRE, MINE)).decode()
KINDS = {breed.glyph: kind for kind, breed in RULES.enemies.items()}
_TILES = {*GROUNDS, *KINDS, HERO_GLYPH}
# A phone gives a line a capital and curls its quotes, and most people draw a pillar as a hash.
_STANDS_FOR = str.maketrans(
    {glyph.swapcase(): glyph for glyph in KINDS if glyph.swapcase() not in KINDS}
    | {"#": chr(PILLAR), "“": chr(FIRE), "”": chr(FIRE)}
)

_LINE_END = re.compile(r"\r{0,2}\n|[\r\f\v\x85\u2028\u2029]")
# Chats' fences and quote marks, and DOS's end of file.
_UNSEEN = re.compile(f"[{INVISIBLE}`\x1a]|^[> ]+")
_WALL = re.compile(r"[-+=| ]*")
_MENTION = re.compile("@[A-Za-z]+")
_CELLS = re.compile(r'(?:"."|[^,])(?:,(?:"."|[^,])){2,},*')


class TypedLine(NamedTuple):
    number: int
    text: str

    def fault(self, cause: str) -> ValueError:
        return ValueError(f"line {self.number}: {cause}")


def map_and_others(typed: str) -> tuple[list[TypedLine], list[TypedLine]]:
    """The map's clean rows, and the lines above and below it."""
    lines = _lines(typed)
    rows = _without_separators(lines)
    yours = [n for n, row in enumerate(rows) if HERO_GLYPH in row.text and _is_row(row)]
    # A chat's mention of someone may be spelled in enemies' letters too.
    middle = min(yours, key=lambda n: bool(_MENTION.fullmatch(rows[n].text)), default=-1)
    if middle < 0:
        where = next(filter(_is_row, rows), TypedLine(1, ""))
        raise where.fault(f"there is no map with you on it: rows of tiles, with one {HERO_GLYPH}.")
    width = len(rows[middle].text)
    rows = [TypedLine(r.number, "") if _is_mention(r, rows[middle]) else r for r in rows]
    top, bottom = middle, middle + 1
    while top and _is_row(rows[top - 1], width):
        top -= 1
    while bottom < len(rows) and _is_row(rows[bottom], width):
        bottom += 1
    for row in (*rows[:top], *rows[bottom:]):
        is_drawn = _is_row(row) and set(row.text) <= _TILES
        if is_drawn and (len(row.text) == width or HERO_GLYPH in row.text):
            raise row.fault("this row is apart from the map; a file holds one map, in one piece.")
    return _checked(_without_walls(rows[top:bottom])), lines[:top] + lines[bottom:]


def _lines(typed: str) -> list[TypedLine]:
    texts = _LINE_END.split(typed[:MAX_SIZE])
    if len(typed) > MAX_SIZE:
        raise TypedLine(len(texts), "").fault(f"a room's text is at most {MAX_SIZE // 1024} kB.")
    # This undoes full-width forms, and the ellipsis that a phone makes of three dots.
    # The table of Unicode 3.2 is the same in every Python.
    plain = (
        re.sub(f"[ {SPACES}]+", " ", unicodedata.ucd_3_2_0.normalize("NFKC", t)) for t in texts
    )
    lines = (TypedLine(n, _UNSEEN.sub("", text).strip()) for n, text in enumerate(plain, 1))
    return [line for line in lines if not _WALL.fullmatch(line.text)]


def _without_separators(lines: list[TypedLine]) -> list[TypedLine]:
    """A comma is oil, unless there is one between every two tiles of every row."""
    rows = [TypedLine(n, re.sub("[ ;|]", "", text)) for n, text in lines]
    pairs = zip(lines, rows, strict=True)
    drawn = [line for line, row in pairs if _is_row(row) and row.text.strip("#")]
    if all(_CELLS.fullmatch(line.text.replace(", ", ",")) for line in drawn):
        return [TypedLine(n, re.sub('[,"]', "", text)) for n, text in rows]
    return rows


def _is_row(line: TypedLine, width: int = 0) -> bool:
    """Words are made of enemies' letters too, so one without ground must be as wide as yours."""
    text = line.text.translate(_STANDS_FOR)
    ground = sum(symbol in GROUNDS + HERO_GLYPH for symbol in text)
    if set(text) <= _TILES:
        return ground > 0 or len(text) == width > 0
    return 2 * ground >= len(text) or (len(text) == width and ground > 1)


def _is_mention(row: TypedLine, yours: TypedLine) -> bool:
    return row is not yours and bool(_MENTION.fullmatch(row.text))


def _without_walls(rows: list[TypedLine]) -> list[TypedLine]:
    """Hashes round the map are its walls, and those within it are pillars."""
    inside = [n for n, row in enumerate(rows) if row.text.strip("#")]
    rows = rows[inside[0] : inside[-1] + 1]
    walled = all(row.text[0] == row.text[-1] == "#" for row in rows)
    return [TypedLine(number, text[1:-1]) for number, text in rows] if walled else rows


def _checked(typed: list[TypedLine]) -> list[TypedLine]:
    rows = [TypedLine(n, text.translate(_STANDS_FOR)) for n, text in typed]
    widths = [len(row.text) for row in rows]
    usual = max(widths, key=widths.count)
    for place, row in enumerate(rows):
        if odd := [symbol for symbol in row.text if symbol not in _TILES]:
            raise row.fault(f"{quoted(odd[0])} is no tile; use {' '.join(GROUNDS)} @ or an enemy.")
        if max(len(row.text), place + 1) > LONGEST_SIDE:
            raise row.fault(f"a room is at most {LONGEST_SIDE} tiles wide and {LONGEST_SIDE} high.")
        if len(row.text) != usual:
            raise row.fault(f"this row has {counted(len(row.text), 'tile')}; others have {usual}.")
    return rows
