"""A fight, as the search for an escape sees it."""

from collections.abc import Hashable

from msgspec.structs import astuple, replace

from undercroft.games.delve.assists.search import worth
from undercroft.games.delve.fight import turn
from undercroft.games.delve.state.fight import Fight
from undercroft.reviews.escape import Rules


class FightRules(Rules[Fight]):
    def survivable(self, position: Fight) -> list[tuple[str, Fight]]:
        choices = [(move, turn.after(position, move)) for move in turn.legal(position)]
        alive = [choice for choice in choices if choice[1].hero.hp]
        return sorted(alive, key=lambda choice: worth(choice[1]), reverse=True)

    def won(self, position: Fight) -> bool:
        return not position.enemies

    def key(self, position: Fight) -> Hashable:
        rest = replace(position, arena=position.arena.rows, hero=None, enemies=None, hurt_by="")
        return astuple(rest), astuple(position.hero), *map(astuple, position.enemies)
