"""Perfect play once the walls stand.

The monster keeps to one way until the coin at its end is taken, wherever the player walks. So
the search carries every tile the player could be on as one set, a turn at a time, and branches
only where a coin is taken.
"""

from collections.abc import Iterator

from msgspec import Struct

from undercroft.games.coins.board import COINS
from undercroft.games.coins.race import Position, Way
from undercroft.games.coins.tiles import Tile, Tiles, beside, each, first, way_to_nearest

# The monster's way from its own tile on, the coins left, and how many more it may have.
Branch = tuple[Way, Tiles, int]


class Line(Struct, frozen=True):
    """The player's final score, and the steps that lead to it and end the game."""

    score: int
    steps: tuple[Tile, ...]


class Search:
    """Whether the player can finish with `goal` coins, and how.

    `trodden` is every tile of the monster's ways that the search looked at.
    """

    def __init__(self, floor: Tiles, position: Position, goal: int) -> None:
        self.trodden: Tiles = 0
        self._floor = floor
        self._ways: dict[tuple[Tile, Tiles], Way] = {}
        spare = COINS - goal - position.monster_score
        # Turn by turn, where the player could be in each branch that is still open.
        self._turns: list[dict[Branch, Tiles]] = [
            {((position.monster,), position.coins, spare): position.player}
        ]
        self.succeeded = spare >= 0 and self._run()

    def steps(self) -> tuple[Tile, ...]:
        """The quickest finish of a search that succeeded, traced back from its last turn."""
        *earlier, last = self._turns
        branch = next(branch for branch in last if not branch[1])
        tile = first(last[branch])
        steps = []
        for turn in reversed(earlier):
            steps.append(tile)
            branch, tile = next(
                (before, first(players & beside(tile)))
                for before, players in turn.items()
                for after, tiles in self._outcomes(before, players)
                if after == branch and tiles & tile
            )
        return tuple(reversed(steps))

    def _run(self) -> bool:
        turn = self._turns[0]
        while turn:
            previous, turn = turn, {}
            self._turns.append(turn)
            for before, players in previous.items():
                for after, tiles in self._outcomes(before, players):
                    turn[after] = turn.get(after, 0) | tiles
                    if not after[1]:
                        return True
        return False

    def _outcomes(self, branch: Branch, players: Tiles) -> Iterator[tuple[Branch, Tiles]]:
        """Each branch that one turn can lead to, with where the player would be in it."""
        way, coins, spare = branch
        players = beside(players) & self._floor
        taken = players & coins
        for tiles in (*each(taken), players ^ taken) if taken else (players,):
            left = coins & ~tiles
            if not left:
                yield (way, left, spare), tiles
            elif tiles:
                ahead = (way if way[-1] & left else self._way(way[0], left))[1:]
                if not ahead[0] & left:
                    yield (ahead, left, spare), tiles
                elif spare:
                    yield (ahead, left ^ ahead[0], spare - 1), tiles

    def _way(self, monster: Tile, coins: Tiles) -> Way:
        way = self._ways.get((monster, coins))
        if way is None:
            way = self._ways[monster, coins] = way_to_nearest(self._floor, monster, coins)
            self.trodden |= sum(way)
        return way


def best_line(floor: Tiles, position: Position) -> Line:
    """The quickest way to the most coins."""
    if not position.coins:
        return Line(position.score, ())
    goal = position.score + position.coins.bit_count()
    while not (search := Search(floor, position, goal)).succeeded:
        goal -= 1
    return Line(goal, search.steps())
