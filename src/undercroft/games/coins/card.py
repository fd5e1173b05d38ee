"""A finished race in emoji, for the result card."""

from undercroft.engine.frame import Frame, figure

_SHOWN = 20  # a chosen board may have many more coins than a line holds


def card(last: Frame) -> str:
    """Who took how many coins, and not in which order, which would be a clue."""
    mine, lost, left = (min(figure(last, name), _SHOWN) for name in ("player", "monster", "coins"))
    par = " ⭐ par" if last.outcome and figure(last, "player") >= figure(last, "par") else ""
    return "🟡" * mine + "👾" * lost + "⬛" * left + par
