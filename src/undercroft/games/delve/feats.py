"""The feats of Delve: ways to win a fight, and ways to win a run."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from undercroft.engine.events import YOU, Affected, Began, Died, Healed, Hurt
from undercroft.engine.feats import Feat, Turns, events, is_won, you_struck
from undercroft.games.fight.bosses import BOSSES
from undercroft.games.fight.enemies import ENEMIES, SUMMONS

_BREEDS = ENEMIES | BOSSES


def _fights_won(run: Turns) -> Iterator[Turns]:
    start = 0
    for index, turn in enumerate(run):
        if Began("fight") in turn.events:
            start = index
        if Began("roam") in turn.events:
            yield run[start : index + 1]


def _in_a_fight(holds: Callable[[Turns], bool]) -> Callable[[Turns], bool]:
    return lambda run: any(map(holds, _fights_won(run)))


@_in_a_fight
def _clean_hands(fight: Turns) -> bool:
    return not you_struck(fight)


@_in_a_fight
def _long_drop(fight: Turns) -> bool:
    return sum(each.how == "fell" for each in events(fight, Affected)) >= 2


@_in_a_fight
def _puppeteer(fight: Turns) -> bool:
    """A fatal wound comes just before its death."""
    deaths = (
        wound
        for wound, death in pairwise(event for turn in fight for event in turn.events)
        if isinstance(wound, Hurt) and death == Died(wound.who, wound.at)
    )
    return sum(wound.by in _BREEDS and wound.who != SUMMONS for wound in deaths) >= 4


@_in_a_fight
def _massacre(fight: Turns) -> bool:
    return any(sum(dead.who != SUMMONS for dead in events([turn], Died)) >= 4 for turn in fight)


@_in_a_fight
def _untouchable(fight: Turns) -> bool:
    has_boss = any(dead.who in BOSSES for dead in events(fight, Died))
    return has_boss and all(wound.who != YOU for wound in events(fight, Hurt))


@_in_a_fight
def _last_breath(fight: Turns) -> bool:
    breath = sum(each.amount for each in events(fight, Healed) if each.by == "breath")
    return fight[-1].figure("hp") - breath == 1


def _ascetic(run: Turns) -> bool:
    return is_won(run) and not any(turn.command.startswith("use") for turn in run)


def _oathbound(run: Turns) -> bool:
    oaths = run[-1].status.get("oaths")
    return is_won(run) and isinstance(oaths, list) and len(oaths) >= 3


FEATS = (
    Feat("clean hands", "Win a fight with no blow of your own.", _clean_hands),
    Feat("long drop", "Win a fight in which two enemies fall into pits.", _long_drop),
    Feat("puppeteer", "Win a fight in which enemies kill four of their own.", _puppeteer),
    Feat("massacre", "Win a fight with four of the pack dying at once.", _massacre),
    Feat("last breath", "Win a fight with just 1 HP left.", _last_breath),
    Feat("untouchable", "Beat a boss without a scratch.", _untouchable),
    Feat("ascetic", "Win a run with no item used, not even food.", _ascetic),
    Feat("oathbound", "Win a run under three oaths or more.", _oathbound),
)
