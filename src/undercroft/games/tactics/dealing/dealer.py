"""Finding rooms: drafts until one is worth solving, and then walks of small changes from it.

Of drafts, about one in a thousand will do. Among the neighbours of a good room, many more will.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from undercroft.engine.dice import Dice
from undercroft.games.tactics.dealing import promises, taste
from undercroft.games.tactics.dealing.drafts import Draft, drafted, varied
from undercroft.games.tactics.dealing.rating import rating_of
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.rooms.solver import Line, TooOpen, answers
from undercroft.games.tactics.rooms.story import Story, clears, story_of
from undercroft.games.tactics.rooms.themes import theme_of
from undercroft.games.tactics.rooms.turning import TURNINGS

# A room that takes more to search has too many ways to go wrong, for a person too.
_MOST_MOVES_TRIED = 350
_FIRST_TURNS = 3
_CHANGES_IN_A_WALK = 150
_SLACK = 120  # of rating, which a change may lose
_LONGER = 40  # percent of the changes may add a turn
_NEW_START = 6  # percent of the walks begin at a new draft


class Dealt(NamedTuple):
    draft: Draft
    room: Room
    answer: Line
    story: Story
    rating: int


class Wish(NamedTuple):
    """Only drafts that it `allows` are searched. Rooms are kept in even numbers by their `kind`."""

    allows: Callable[[Draft], bool] = lambda draft: True
    likes: Callable[[Story], bool] = taste.is_pleasing
    kind: Callable[[Story], object] = theme_of


ANY_GOOD_ROOM = Wish()


def deal(dice: Dice, wish: Wish = ANY_GOOD_ROOM) -> Iterator[Dealt]:
    """Rooms without end. Two with the same plot differ in their enemies and in their answers."""
    by_kind: dict[object, list[Dealt]] = {}
    told: set[object] = set()
    while True:
        for found in _walk(dice, _start(dice, by_kind, wish), wish):
            plot, pack = taste.plot_of(found.story), found.draft.pack.values()
            marks = {(plot, *found.answer), (plot, *sorted(kind for kind, _ in pack))}
            if told.isdisjoint(marks) and _keeps_promises(found):
                by_kind.setdefault(wish.kind(found.story), []).append(found)
                told |= marks
                yield _bare(found, wish)


def _start(dice: Dice, by_kind: dict[object, list[Dealt]], wish: Wish) -> Dealt:
    """Mostly a room that was found before, and the rarer its kind the likelier."""
    if by_kind and not dice.chance(_NEW_START):
        weights = {kind: 1 + 1000 // (3 + len(rooms)) for kind, rooms in by_kind.items()}
        return dice.choice(by_kind[dice.weighted(weights)])
    while not (found := _solved(drafted(dice), _FIRST_TURNS, wish)):
        pass
    return found


def _walk(dice: Dice, latest: Dealt, wish: Wish) -> Iterator[Dealt]:
    """It drifts toward harder rooms."""
    yield latest
    for _ in range(_CHANGES_IN_A_WALK):
        turns = min(latest.room.turns + dice.chance(_LONGER), promises.LONGEST_ANSWER)
        draft = varied(dice, latest.draft)
        found = None if draft == latest.draft else _solved(draft, turns, wish)
        is_hard_enough = found and found.rating >= latest.rating - _SLACK
        if found and is_hard_enough and not any(promises.idle_pieces(found.room, found.answer)):
            yield (latest := found)


def _bare(found: Dealt, wish: Wish) -> Dealt:
    """Without what plays no part, so that all that is left is a clue."""
    for draft in found.draft.barer():
        other = _solved(draft, found.room.turns, wish)
        if other and other.answer == found.answer and _keeps_promises(other):
            return _bare(other, wish)
    return found


def _solved(draft: Draft, most_turns: int, wish: Wish) -> Dealt | None:
    """If it has one quickest answer, which is not obvious, is as wished, and survives any tie."""
    if not wish.allows(draft):
        return None
    fight, lines = draft.fight(), []
    with suppress(TooOpen):
        lines = answers(Room(fight, most_turns), _MOST_MOVES_TRIED, shortest=True)
    if len(lines) != 1 or len(answer := lines[0]) < 2:
        return None
    if promises.is_obvious(room := Room(fight, len(answer)), answer):
        return None
    story = story_of(room, answer)
    untied = promises.untied(room, answer)
    if wish.likes(story) and all(clears(other.fight, line) for other, line in untied):
        return Dealt(draft, room, answer, story, rating_of(story))
    return None


def _keeps_promises(found: Dealt) -> bool:
    """In each way that it may be dealt."""
    room, answer = found.room, found.answer
    if promises.turns_on_a_tie(room, answer):
        return False
    turned = ((way.room(room), tuple(map(way.move, answer))) for way in TURNINGS)
    return not any(
        promises.is_obvious(*each) or any(promises.idle_pieces(*each)) for each in turned
    )
