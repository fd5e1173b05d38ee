"""A room's rating: how rarely a player who is drawn to good-looking moves finds its answer."""

from math import exp, log10

from undercroft.games.tactics.dealing.promises import eagerness
from undercroft.games.tactics.rooms.solver import safe_moves
from undercroft.games.tactics.rooms.story import Story

# The rating of a room that is solved on half of the tries.
EVEN = 700
# A move that looks better by this much, in enemies' HP, is e times as likely.
_TEMPTATION = 4


def rating_of(story: Story) -> int:
    """On Elo's scale, where 400 points more are odds ten times as long."""
    chance = 0.9
    for each in story[:-1]:
        looks = {move: eagerness(then) for move, then in safe_moves(each.before).items()}
        chance /= sum(exp((look - looks[each.move]) / _TEMPTATION) for look in looks.values())
    return round(EVEN + 400 * log10((1 - chance) / chance))
