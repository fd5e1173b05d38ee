"""The feats of Rogue: going down without something that you would usually lean on."""

from collections.abc import Callable

from undercroft.engine.events import Died
from undercroft.engine.feats import Feat, Turn, Turns, events, stages, you_struck


def _reach(depth: int, *, without: Callable[[Turn], bool]) -> Callable[[Turns], bool]:
    def earned(run: Turns) -> bool:
        above = (turn for turn in run if turn.figure("depth") < depth)
        return run[-1].figure("depth") >= depth and not any(map(without, above))

    return earned


def _using(kind: str) -> Callable[[Turn], bool]:
    return lambda turn: turn.command.startswith(f"use {kind}")


def _bare_hands(run: Turns) -> bool:
    """The weapon must be away for the whole level, and not just for the last blow."""
    return any(
        any(dead.who == "ogre" for dead in events(level, Died))
        and not any(turn.status["weapon"] and you_struck([turn]) for turn in level)
        for level in stages(run, "depth")
    )


FEATS = (
    Feat(
        "pacifist",
        "Reach level 3 without striking a blow.",
        _reach(3, without=lambda turn: you_struck([turn])),
    ),
    Feat("empty stomach", "Reach level 8 without eating.", _reach(8, without=_using("food"))),
    Feat("bare hands", "Kill an ogre, on a level where you strike with no weapon.", _bare_hands),
    Feat(
        "unlettered",
        "Reach level 15 without reading a scroll.",
        _reach(15, without=_using("scroll")),
    ),
)
