"""Seeds: any text names a game, and random ones are easy to read aloud."""

import unicodedata
from collections.abc import Callable

from undercroft.engine.text import printable

MAX_SEED = 200

_CONSONANTS = "bdfgklmnprstvz"
_VOWELS = "aeiou"


def clean_seed(text: str) -> str:
    """The one spelling of a seed: case and outer spaces do not matter."""
    seed = unicodedata.normalize("NFC", printable(text.casefold())).strip()
    if not seed:
        raise ValueError("The seed is empty. Give any text, or leave it out for a random one.")
    if len(seed) > MAX_SEED:
        raise ValueError(f"The seed has {len(seed)} characters; the limit is {MAX_SEED}.")
    return seed


def spoken_seed(below: Callable[[int], int]) -> str:
    """A code such as `tavoki-42`, from a source of random numbers."""
    word = "".join(letters[below(len(letters))] for letters in (_CONSONANTS, _VOWELS) * 3)
    return f"{word}-{10 + below(90)}"
