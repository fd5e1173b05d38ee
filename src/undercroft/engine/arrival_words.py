"""Who comes to each raced-for tile when, in sentences for plain mode."""

from collections.abc import Sequence

from undercroft.engine.frame import Arrival


def arrivals_in_words(arrivals: Sequence[Arrival]) -> list[str]:
    groups = {
        "Within reach": [each for each in arrivals if each.you <= each.rival],
        "Out of reach": [each for each in arrivals if each.you > each.rival],
    }
    return [f"{name}: {'; '.join(map(_words, group))}." for name, group in groups.items() if group]


def _words(arrival: Arrival) -> str:
    return f"({arrival.x}, {arrival.y}), you in {arrival.you}, gone in {arrival.rival}"
