"""Dealing a level is slow, so a caller that plays the same levels often may supply them instead."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

# Called with a dealing function and its arguments. It must give a new copy of what that would.
Dealer = Callable[..., Any]
DEALER: ContextVar[Dealer | None] = ContextVar("dealer", default=None)


def repeatable(deal: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """Marks a function whose level follows from its arguments alone."""

    @wraps(deal)
    def dealt(*arguments: *Arguments) -> T:
        dealer = DEALER.get()
        level: T = dealer(deal, *arguments) if dealer else deal(*arguments)
        return level

    return dealt
