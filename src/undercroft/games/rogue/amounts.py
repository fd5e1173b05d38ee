"""Whole-number arithmetic that rules share, and the bounds on numbers and text in a save."""

from typing import Annotated

from msgspec import Meta

MOST = 10**12

Count = Annotated[int, Meta(ge=0, le=MOST)]
Positive = Annotated[int, Meta(ge=1, le=MOST)]
Name = Annotated[str, Meta(pattern=r"\A[ -~]{1,30}\Z")]
Line = Annotated[str, Meta(pattern=r"\A[ -~]{0,200}\Z")]


def share(amount: int, percent: int) -> int:
    """A percentage of an amount, to the nearest whole number."""
    return (amount * percent + 50) // 100


def grown(amount: int, percent_a_depth: int, depth: int) -> int:
    return share(amount, 100 + percent_a_depth * (depth - 1))
