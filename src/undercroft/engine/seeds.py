"""Seeds: any text names a game, and random ones are easy to read aloud."""

import unicodedata
from collections.abc import Callable
from itertools import groupby

from undercroft.engine.text import printable

MAX_SEED = 200

_CONSONANTS = "bdfgklmnprstvz"
_VOWELS = "aeiou"

# Unicode never changes how a character folds or composes once it has assigned it, but each Python
# knows more characters. So seeds keep to Unicode 14, which is Python 3.11's. Every Python has a
# table of Unicode 3.2, and these ranges cover what folds or composes among those added up to 14.
_RANGES = """
    23a-376 37f 3cf-52e 5a2-5c7 610-65f 7eb-7f3 7fd-82d 859-85b 898-8ff 9fe c3c cbc d3b-d3c eba
    103a-108d 10c7 10cd 135d-135f 13f8-13fd 1715 17dd 1939-193b 1a17-1a18 1a60-1a7c 1a7f 1ab0-1ace
    1b05-1b44 1b6b-1b73 1baa-1bf3 1c37 1c80-1c88 1c90-1cba 1cbd-1cbf 1cd0-1cf9 1dc0-1efe 20eb-20f0
    2c00-2cf2 2d7f 2de0-2dff a640-a6f1 a722-a7c9 a7d0 a7d6-a7d8 a7f5-a82c a8c4 a8e0-a953 a9b3-a9c0
    aab0-aac1 aaf6 ab70-abed fa2e-fa6d fa70-fad9 fe24-fe2f 101fd 102e0 10376-1037a 10426-10427
    104b0-104d3 10570-1057a 1057c-1058a 1058c-10592 10594-10595 10a0d-10a0f 10a38-10a3a 10a3f
    10ae5-10ae6 10c80-10cb2 10d24-10d27 10eab-10eac 10f46-10f50 10f82-10f85 11046 11070 1107f-110ba
    11100-11134 11173 111c0-111ca 11235-11236 112e9-112ea 1133b-1133e 11347 1134b-1134d 11357
    11366-1136c 11370-11374 11442-11446 1145e 114b0-114c3 115af 115b8-115c0 1163f 116b6-116b7 1172b
    11839-1183a 118a0-118bf 11930-11935 11938 1193d-11943 119e0 11a34-11a47 11a99 11c3f 11d42-11d45
    11d97 16af0-16af4 16b30-16b36 16e40-16e5f 16ff0-16ff1 1bc9e 1d242-1d244 1e000-1e006 1e008-1e018
    1e01b-1e021 1e023-1e024 1e026-1e02a 1e130-1e136 1e2ae 1e2ec-1e2ef 1e8d0-1e8d6 1e900-1e94a
"""
_ADDED = frozenset(
    code
    for ends in (each.split("-") for each in _RANGES.split())
    for code in range(int(ends[0], 16), int(ends[-1], 16) + 1)
)


def clean_seed(text: str) -> str:
    """The one spelling of a seed: case and outer spaces do not matter."""
    parts = ((known, "".join(part)) for known, part in groupby(printable(text), _in_every_python))
    seed = "".join(
        unicodedata.normalize("NFC", part.casefold()) if known else part for known, part in parts
    ).strip(" ")
    if not seed:
        raise ValueError("The seed is empty. Give any text, or leave it out for a random one.")
    if len(seed) > MAX_SEED:
        raise ValueError(f"The seed has {len(seed)} characters; the limit is {MAX_SEED}.")
    return seed


def _in_every_python(character: str) -> bool:
    return unicodedata.ucd_3_2_0.category(character) != "Cn" or ord(character) in _ADDED


def spoken_seed(below: Callable[[int], int]) -> str:
    """A code such as `tavoki-42`, from a source of random numbers."""
    word = "".join(letters[below(len(letters))] for letters in (_CONSONANTS, _VOWELS) * 3)
    return f"{word}-{10 + below(90)}"
