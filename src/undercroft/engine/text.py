"""Text from outside (names, seeds, shared files), decoded and made safe to print."""

import codecs

_REPLACEMENT = "?"
_JOINERS = dict.fromkeys((0x200C, 0x200D))  # part of ordinary emoji and words, and can be spared


def printable(text: str) -> str:
    """Replace whatever a terminal would obey rather than show."""
    if text.isprintable():
        return text
    text = text.translate(_JOINERS)
    return "".join(c if c.isprintable() else " " if c.isspace() else _REPLACEMENT for c in text)


def typed_text(data: bytes) -> str:
    """The text of a file as an editor saved it: Unicode in any form, or Windows' code page."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):  # these begin like UTF-16's
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if 8 * data.count(0) > len(data):  # UTF-16 without its mark: a zero beside each Latin letter
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def quoted(text: str, limit: int = 30) -> str:
    """A user's words as they appear in an error message."""
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
