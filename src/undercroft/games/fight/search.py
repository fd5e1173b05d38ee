"""Looking a few turns ahead in a fight, for hints, the review and careful play."""

from operator import itemgetter

from undercroft.engine.game import Answer
from undercroft.engine.text import counted
from undercroft.games.fight.items import FOOD
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.terrain import POINTS
from undercroft.games.fight.turns import turn
from undercroft.games.fight.turns.item_use import nourishment

# What things are worth, against an enemy's HP at 1. Without a taste for progress, a search puts
# off every trade for ever.
_YOUR_HP = 3.0
_ENEMY = 3.0
_SUMMONED = 0.4  # more will come, so killing them is little progress
_ITEM = 9.0
_RECHARGE = 0.5
_STEP_AWAY = 0.3
_MARKED = 0.5
_MIGHT = 0.6
_MINE = 1.5
_SOONER = 0.15
_DEAD, _WON = -1000.0, 10.0

_CAREFUL_WIDTH = 5
_HINT = 6, 40  # turns ahead, and positions kept

_HASTE, _HASTY_TURNS = 2, 12  # progress counts for more as the collapse nears
_FAR = 20
_OVER_A_PIT = 3  # steps, for a flier that no walk reaches

# What ranks a line, the part of that which its earlier positions earned, its moves, and its end.
Line = tuple[float, float, tuple[str, ...], Fight]


def careful_move(fight: Fight) -> str:
    turns = 3 if len(fight.enemies) > 2 else 4  # flanking the last shield takes four
    moves, _ = best_line(fight, turns, _CAREFUL_WIDTH)
    return moves[0]


def hint(fight: Fight) -> Answer:
    moves, end = best_line(fight, *_HINT)
    if not end.hero.hp:
        outlook = "It holds out longest, but no way to live was found"
    else:
        result = "you can win" if end.over else "you can stand"
        outlook = f"In {counted(len(moves), 'turn')} {result} with {end.hero.hp} HP"
    return Answer(
        f"Try: {moves[0]}. {outlook}.", (POINTS[turn.aimed_at(fight, moves[0])],), moves[0]
    )


def best_line(fight: Fight, turns: int, width: int) -> tuple[tuple[str, ...], Fight]:
    """The best moves found, and where they lead. Only the first of them may use an item.

    Each turn, it goes on from only the `width` best positions.
    """
    lines: list[Line] = [(0.0, 0.0, (), fight)]
    for _ in range(turns):
        longer: dict[object, Line] = {}
        for _, so_far, moves, now in lines:
            if now.over:
                value = worth(now)
                longer[moves] = value + so_far, so_far + _SOONER * value, moves, now
                continue
            for move in turn.moves_without_items(now) if moves else turn.legal(now):
                then = turn.after(now, move)
                value, hero = worth(then), then.hero
                key = hero.tile, value, *[enemy.tile for enemy in then.enemies]
                if key not in longer:
                    longer[key] = value + so_far, so_far + _SOONER * value, (*moves, move), then
        lines = sorted(longer.values(), key=itemgetter(0), reverse=True)[:width]
    return lines[0][2:]


def worth(fight: Fight) -> float:
    hero = fight.hero
    if not hero.hp:
        return _DEAD + fight.turn
    value = _YOUR_HP * hero.hp + _ITEM * len(hero.belt)
    if FOOD in hero.belt:
        value += hero.belt.count(FOOD) * (_YOUR_HP * nourishment(fight.rules, hero) - _ITEM)
    if not fight.enemies:
        return value + _WON
    close_to_collapse = fight.collapse_turn - fight.turn <= _HASTY_TURNS
    return value - _work_left(fight) * (_HASTE if close_to_collapse else 1)


def _work_left(fight: Fight) -> float:
    you, work, nearest = fight.hero.tile, _RECHARGE * fight.shove_in, _FAR
    if fight.might or fight.mines:
        work -= _MIGHT * fight.might + _MINE * min(2, len(fight.mines))
    far = fight.arena.distances(you, fight.arena.floor)
    for enemy in fight.enemies:
        if enemy.breed.summoned:
            work += _SUMMONED * enemy.hp
            continue
        work += _ENEMY + enemy.hp
        if you in enemy.marks:
            work += _MARKED
        if (steps := far.get(enemy.tile, _OVER_A_PIT)) < nearest:
            nearest = steps
    return work + _STEP_AWAY * nearest
