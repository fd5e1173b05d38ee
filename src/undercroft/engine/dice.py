"""Dice whose whole state is one number, and which roll the same on every Python."""

from collections.abc import MutableSequence, Sequence
from hashlib import blake2b
from typing import Annotated, Self, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

# Knuth's 64-bit linear congruential generator. Its low bits are weak, so rolls use the top 32.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = 2**64 - 1


class Dice(Struct):
    state: Annotated[int, Meta(ge=0)]

    @classmethod
    def seeded(cls, *words: str | int) -> Self:
        """Dice for one purpose, such as `seeded(seed, "terrain", depth)`."""
        digest = blake2b("\0".join(map(str, words)).encode(), digest_size=8).digest()
        return cls(int.from_bytes(digest, "big"))

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, for a bound of at most 2**32."""
        self.state = state = (self.state * _MULTIPLIER + _INCREMENT) & _MASK
        return (state >> 32) * bound >> 32

    def between(self, low: int, high: int) -> int:
        """A number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: dict[T, int]) -> T:
        roll = self.below(sum(weights.values()))
        for option, weight in weights.items():
            roll -= weight
            if roll < 0:
                return option
        raise ValueError("no option has any weight")

    def shuffle(self, things: MutableSequence[T]) -> None:
        for last in range(len(things) - 1, 0, -1):
            other = self.below(last + 1)
            things[last], things[other] = things[other], things[last]
