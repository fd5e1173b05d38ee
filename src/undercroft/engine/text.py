"""Text from outside (names, seeds, shared files), made safe to print."""

import re

# Characters are listed, since what `str.isprintable` says depends on the version of Python.
SPACES = r"\t-\r\x1c-\x1f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
# Unicode's format characters, such as those that turn the direction of writing.
INVISIBLE = (
    r"\xad\u0600-\u0605\u061c\u06dd\u070f\u0890\u0891\u08e2\u180e\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\ufeff\ufff0-\ufffb\U000110bd\U000110cd\U00013430-\U0001343f"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e00ff"
)
_CONTROLS = r"\x00-\x1f\x7f-\x9f"
_NOT_TEXT = r"\ud800-\uf8ff\ufdd0-\ufdef\ufffe\uffff\U000f0000-\U0010ffff"  # or for private use
_JOINERS = dict.fromkeys((0x200C, 0x200D))  # part of ordinary emoji and words, and can be spared
_UNPRINTABLE = f"[{SPACES}{INVISIBLE}{_CONTROLS}{_NOT_TEXT}]"


def is_printable(text: str) -> bool:
    return text.isprintable() if text.isascii() else not re.search(_UNPRINTABLE, text)


def printable(text: str) -> str:
    """Replace whatever a terminal would obey rather than show."""
    if is_printable(text):
        return text
    return re.sub(_UNPRINTABLE, "?", re.sub(f"[{SPACES}]", " ", text.translate(_JOINERS)))


def quoted(text: str, limit: int = 30) -> str:
    """A user's words as they appear in an error message."""
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
