"""What every dealt room promises, beyond having one answer."""

from collections.abc import Iterator

from undercroft.games.fight.search import worth
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.rooms.solver import Line, answers, safe_moves
from undercroft.games.tactics.rooms.turning import TURNINGS

MOST_ENEMIES = 4
LONGEST_ANSWER = 5


def idle_pieces(room: Room, answer: Line) -> Iterator[str]:
    """The enemies and items without which it would still be the only answer."""
    for place, enemy in enumerate(room.fight.enemies):
        fight = room.fight.copy()
        del fight.enemies[place]
        if fight.enemies and answers(Room(fight, room.turns)) == [answer]:
            yield enemy.kind
    used = [turn.meaning(move)[0] for move in answer].count("use")
    if used < len(room.fight.hero.belt):  # fewer moves to choose from can add no answer
        yield "an item"


def turns_on_a_tie(room: Room, answer: Line) -> bool:
    """Whether it matters which enemy acts first, or which of two equal steps one takes."""
    return any(answers(other) != [line] for other, line in untied(room, answer))


def untied(room: Room, answer: Line) -> Iterator[tuple[Room, Line]]:
    """The same room and answer, with ties that fall the other way.

    Ties go by direction, or by the order of acting, so the room is turned and the order reversed.
    """
    backward = room.fight.copy()
    backward.enemies.reverse()
    for way in reversed(TURNINGS):
        for other in (Room(backward, room.turns), room):
            yield way.room(other), tuple(map(way.move, answer))


def obvious_move(fight: Fight) -> str | None:
    """Of those that leave you unhurt, the one that does the most harm, or else leads nearest."""
    moves = safe_moves(fight)
    return max(moves, key=lambda move: eagerness(moves[move]), default=None)


def eagerness(then: Fight) -> float:
    """As Delve's bots see a position, but with no thought for your HP or for keeping an item."""
    then = then.copy()
    then.hero.hp, then.hero.belt = 1, ()
    return worth(then)
