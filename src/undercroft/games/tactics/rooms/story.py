"""An answer as it unfolds, turn by turn, for a theme to be read from."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from undercroft.engine.events import Event
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.rooms.solver import Line

E = TypeVar("E", bound=Event)


class Turn(NamedTuple):
    before: Fight
    move: str
    events: list[Event]
    after: Fight

    def all(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))


Story = list[Turn]


def played(fight: Fight, move: str) -> Turn:
    events: list[Event] = []
    after = fight.copy()
    after.log = events
    turn.play(after, move)
    after.log = None
    return Turn(fight, move, events, after)


def story_of(room: Room, line: Line) -> Story:
    story: Story = []
    for move in line:
        story.append(played(story[-1].after if story else room.fight, move))
    return story


def clears(fight: Fight, line: Line) -> bool:
    """Whether those moves, or the first of them, leave no enemy and no wound."""
    for move in line:
        if fight.over or not turn.is_legal(fight, move):
            break
        fight = turn.after(fight, move)
    return not (fight.enemies or fight.scratched)
