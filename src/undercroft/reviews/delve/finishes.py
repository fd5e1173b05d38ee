"""Where a fight could have been ended without another wound, as a room of Tactics."""

from collections.abc import Iterator
from contextlib import suppress

from undercroft.games.fight.review import Attempt
from undercroft.games.fight.state.fight import Fight
from undercroft.games.tactics.dealing.promises import LONGEST_ANSWER
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.rooms.solver import answers
from undercroft.games.tactics.rooms.story import clears
from undercroft.games.tactics.rooms.turning import UNTURNED

_LOOKED_BACK = 3  # moves, from one that cost a wound
_MOST_MOVES_TRIED = 1500
_MOST_HP = 20  # in the pack: no search is spent on more


def missed_finishes(yours: Attempt) -> Iterator[tuple[int, Room] | None]:
    """For each position that is searched, from the last: the moves made before it, and its room."""
    positions = yours.positions
    wounds = [
        n for n in range(len(yours.commands)) if positions[n + 1].hero.hp < positions[n].hero.hp
    ]
    before = {n - back for n in wounds for back in range(min(_LOOKED_BACK, n + 1))}
    for made in sorted(before, reverse=True):
        if sum(enemy.hp for enemy in positions[made].enemies) <= _MOST_HP:
            room = _room_from(positions[made])
            yield (made, room) if room else None


def _room_from(position: Fight) -> Room | None:
    """Without the belt, since a finish that spends an item has a cost of its own."""
    fight = position.copy()
    fight.hero.belt, fight.scratched = (), False
    with suppress(ValueError):  # it is too open to search, or has what no room can hold
        room = read_room(written(UNTURNED.room(Room(fight, LONGEST_ANSWER))))
        lines = answers(room, _MOST_MOVES_TRIED)
        # A room keeps no ward, and no count of the turns that have gone by.
        if lines and len(lines[0]) > 1 and clears(fight, lines[0]):
            return Room(room.fight, len(lines[0]))
    return None
