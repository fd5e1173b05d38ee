"""The feats of Tactics. A room has one answer, so most ask you to see it at the first try."""

from collections.abc import Iterator

from undercroft.engine.events import Began, Died
from undercroft.engine.feats import Feat, Turns, events, stages, you_struck
from undercroft.games.tactics.state import FIRST_TRY

_ROOMS = 3


def _solved(run: Turns) -> Iterator[Turns]:
    """Each try that cleared its room."""
    return (each for each in stages(run, "room", "tries") if Began("solved") in each[-1].events)


def _at_first_try(run: Turns) -> Iterator[Turns]:
    return (each for each in _solved(run) if each[-1].figure("tries") == 1)


def _bystander(run: Turns) -> bool:
    return any(not you_struck(room) for room in _at_first_try(run))


def _hat_trick(run: Turns) -> bool:
    return any(len([*events([turn], Died)]) >= 3 for room in _at_first_try(run) for turn in room)


def _dogged(run: Turns) -> bool:
    return any(each[-1].figure("tries") >= 5 for each in _solved(run))


def _clean_sweep(run: Turns) -> bool:
    return run[-1].figure("score") == _ROOMS * FIRST_TRY


def _grandmaster(run: Turns) -> bool:
    return _clean_sweep(run) and run[-1].status["difficulty"] == "expert"


FEATS = (
    Feat("bystander", "Clear a room at the first try, striking no blow.", _bystander),
    Feat(
        "hat trick",
        "Clear a room at the first try, killing three at once.",
        _hat_trick,
    ),
    Feat("dogged", "Clear a room after four tries have failed.", _dogged),
    Feat("clean sweep", "Clear all three rooms of a run at the first try.", _clean_sweep),
    Feat("grandmaster", "Make a clean sweep on expert.", _grandmaster),
)
