"""Whether a fight can be opened without a wound."""

from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.turns import turn

FAIR_TURNS = 6
# An opening whose way out takes longer to find is not fair to a person either.
MOST_MOVES_TRIED = 250


def is_fair(fight: Fight, most_moves: int = MOST_MOVES_TRIED) -> bool:
    """Whether some line with no item is unhurt for six turns, or until it wins."""
    positions, last = [fight], fight.turn + FAIR_TURNS
    while positions and most_moves > 0:
        now = positions.pop()
        moves = turn.moves_without_items(now)
        most_moves -= len(moves)
        safe = [then for move in moves if not (then := turn.after(now, move)).scratched]
        if any(then.turn == last or not then.enemies for then in safe):
            return True
        positions += sorted(safe, key=lambda then: -sum(enemy.hp for enemy in then.enemies))
    return False
