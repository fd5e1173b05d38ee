"""The feats of Dungeon Crawler: ways to complete a level, and a way to win."""

from collections.abc import Iterator

from undercroft.engine.events import Took
from undercroft.engine.feats import Feat, Turns, events, is_won, stages
from undercroft.games.crawler.numbers import GOAL


def _completed(run: Turns) -> Iterator[Turns]:
    return (level for level in stages(run, "level") if level[-1].figure("hp") >= GOAL)


def _teetotal(run: Turns) -> bool:
    return any(not any(events(level, Took)) for level in _completed(run))


def _sprinter(run: Turns) -> bool:
    return any(level[-1].figure("level_turn") <= 10 for level in _completed(run))


def _big_mouthful(run: Turns) -> bool:
    return any(level[-1].figure("hp") >= 70 for level in _completed(run))


def _footwork(run: Turns) -> bool:
    return is_won(run) and not any(turn.command.startswith("choose") for turn in run)


FEATS = (
    Feat("teetotal", "Complete a level without drinking its potion.", _teetotal),
    Feat("sprinter", "Complete a level within 10 turns.", _sprinter),
    Feat("big mouthful", "Complete a level with 70 HP or more.", _big_mouthful),
    Feat("footwork", "Win a run without taking an item.", _footwork),
)
