"""The exact search: every sequence of moves that leaves you unhurt, a turn at a time."""

from collections.abc import Hashable

from undercroft.engine.text import counted
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.rooms.room import Room

Line = tuple[str, ...]

# A count and not a clock, so that a room is refused on every machine or on none.
MOST_MOVES_TRIED = 8000


class TooOpen(ValueError):
    """A room has too many positions to search."""


def answers(
    room: Room, most_moves: int = MOST_MOVES_TRIED, *, shortest: bool = False
) -> list[Line]:
    """None, the only one, or two of several. The first is as short as any.

    With `shortest`, no longer one counts.
    """
    found: list[Line] = []
    # Lines that meet in one position go on together.
    positions: list[tuple[Fight, list[Line]]] = [(room.fight, [()])]
    tried = 0
    for turns_left in reversed(range(room.turns)):
        reached: dict[Hashable, tuple[Fight, list[Line]]] = {}
        for fight, lines in positions:
            moves = turn.legal(fight)
            if (tried := tried + len(moves)) > most_moves:
                raise TooOpen(
                    f"The room is too open to solve in {counted(room.turns, 'turn')}: the search "
                    f"stops at {most_moves:,} moves. Give it fewer turns, items or free tiles."
                )
            for move in moves:
                then = turn.after(fight, move)
                if then.scratched or (then.enemies and not turns_left):
                    continue
                so_far = reached.setdefault(key(then), (then, []))[1] if then.enemies else found
                so_far += [(*line, move) for line in lines[: 2 - len(so_far)]]
                if len(found) == 2:
                    return found
        positions = [] if shortest and found else list(reached.values())
    return found


def safe_moves(fight: Fight) -> dict[str, Fight]:
    """Each move that leaves you unhurt, and where it leads."""
    after = {move: turn.after(fight, move) for move in turn.legal(fight)}
    return {move: then for move, then in after.items() if not then.scratched}


def key(fight: Fight) -> Hashable:
    """Alike for two positions of one turn that will go on alike."""
    hero = fight.hero
    pack = [(e.id, e.tile, e.hp, e.marks, e.rest, e.beat, e.facing) for e in fight.enemies]
    gear = hero.belt, fight.shove_in, fight.ward, fight.guard, fight.might
    return hero.tile, gear, fight.arena.rows, fight.oil, fight.fire, fight.mines, *pack
