"""Whole-number arithmetic that rules share."""


def share(amount: int, percent: int) -> int:
    """A percentage of an amount, to the nearest whole number."""
    return (amount * percent + 50) // 100


def grown(amount: int, percent_a_depth: int, depth: int) -> int:
    return share(amount, 100 + percent_a_depth * (depth - 1))
