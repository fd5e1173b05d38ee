"""`levels=N`: a fixed range of seeds, and a cache so that each of their levels is dealt once."""

import pickle
import re
import zlib
from collections.abc import Callable
from functools import lru_cache
from numbers import Integral
from typing import Any

from undercroft.engine.text import quoted

# A packed level takes at most 3 kB with its place in the cache, which makes under 100 MB in all.
MOST_LEVELS_KEPT = 32_768
LARGEST = 10**12


def seed_range(levels: object, first_level: object) -> range | None:
    if levels is None:
        if first_level is not None:
            raise ValueError("first_level needs levels, which says how many seeds to draw from.")
        return None
    first = _whole("first_level", 0 if first_level is None else first_level, least=0)
    return range(first, first + _whole("levels", levels, least=1))


def check_seed(seed: str, seeds: range) -> None:
    if not (re.fullmatch("0|[1-9][0-9]{0,19}", seed) and int(seed) in seeds):
        raise ValueError(
            f"The seed {quoted(seed)} is not among this environment's levels, "
            f"{seeds[0]} to {seeds[-1]}."
        )


def dealt_once(deal: Callable[..., Any], *arguments: object) -> Any:
    """A `Dealer`. All the environments of a process share its cache."""
    return pickle.loads(zlib.decompress(_packed(deal, *arguments)))


@lru_cache(MOST_LEVELS_KEPT)
def _packed(deal: Callable[..., Any], *arguments: object) -> bytes:
    return zlib.compress(pickle.dumps(deal(*arguments)))


def _whole(name: str, value: object, least: int) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool):
        if least <= int(value) <= LARGEST:
            return int(value)
        given = str(value)
    else:
        given = repr(value)
    raise ValueError(f"{name} must be a whole number from {least} to {LARGEST:,}, not {given:.30}.")
