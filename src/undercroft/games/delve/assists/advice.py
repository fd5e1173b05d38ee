"""The hint, and the review of the latest fight."""

from undercroft.engine.commands import Refused
from undercroft.engine.game import Answer
from undercroft.engine.text import counted
from undercroft.games.delve.assists.search import best_line
from undercroft.games.delve.fight import turn
from undercroft.games.delve.fight.state import Fight
from undercroft.games.delve.state.terrain import POINTS
from undercroft.games.delve.state.world import FightRecord

_HINT = 6, 40  # turns ahead, and positions kept
_REVIEW = 5, 16
_MOVES_REVIEWED = 12


def hint(fight: Fight) -> Answer:
    moves, end = best_line(fight, *_HINT)
    if not end.hero.hp:
        outlook = "It holds out longest, but no way to live was found"
    else:
        result = "you can win" if end.over else "you can stand"
        outlook = f"In {counted(len(moves), 'turn')} {result} with {end.hero.hp} HP"
    return Answer(f"Try: {moves[0]}. {outlook}.", _aimed_at(fight, moves[0]), moves[0])


def review(record: FightRecord | None) -> Answer:
    """The last move at which a lost fight could be saved, or the costliest of a won fight."""
    if record is None:
        raise Refused("There has been no fight to review.")
    positions = [record.opening]
    for command in record.commands:
        positions.append(turn.after(positions[-1], command))
    lost, slips = not positions[-1].hero.hp, []
    for n in reversed(range(len(record.commands))[-_MOVES_REVIEWED:]):
        moves, best = best_line(positions[n], *_REVIEW)
        played = positions[min(n + len(moves), len(positions) - 1)]
        if moves[0] != record.commands[n] and best.hero.hp > played.hero.hp:
            _, then = best_line(positions[n + 1], len(moves) - 1, _REVIEW[1])
            if best.hero.hp > then.hero.hp and not (lost and then.hero.hp):
                slips.append((0 if lost else best.hero.hp - then.hero.hp, n, moves, best.hero.hp))
                if lost:
                    break
    if not slips:
        verdict = "No late move would have saved it" if lost else "No better move was found"
        return Answer(f"You began the last fight with {record.opening.hero.hp} HP. {verdict}.")
    cost, n, moves, hp = max(slips)
    return Answer(
        f"On turn {n + 1} of the last fight, '{record.commands[n]}' "
        f"{'lost it' if lost else f'cost {cost} HP'}. "
        f"Better: {', '.join(moves)}, which leaves you {hp} HP.",
        _aimed_at(positions[n], moves[0]),
        moves[0],
        record.turn + n,
    )


def _aimed_at(fight: Fight, move: str) -> tuple[tuple[int, int], ...]:
    return (POINTS[fight.hero.tile + turn.MOVES[move][2]],)
