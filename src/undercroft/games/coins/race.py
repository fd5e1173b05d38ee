"""The race: you step, then the monster steps toward its nearest coin."""

from functools import lru_cache

from msgspec import Struct

from undercroft.games.coins.board import COINS, MONSTER_START, PLAYER_START, Board
from undercroft.games.coins.tiles import Tile, Tiles, way_to_nearest

Way = tuple[Tile, ...]


class Position(Struct, frozen=True):
    """A race with the player to step. `score` is the player's coins."""

    player: Tile
    monster: Tile
    coins: Tiles
    score: int

    @property
    def monster_score(self) -> int:
        return COINS - self.score - self.coins.bit_count()


def opening(board: Board) -> Position:
    return Position(PLAYER_START, MONSTER_START, board.coins, 0)


def step(floor: Tiles, position: Position, player: Tile) -> Position:
    """The position after the player steps onto a tile and the monster answers."""
    score = position.score + bool(player & position.coins)
    coins = position.coins & ~player
    monster = _monsters_way(floor, position.monster, coins)[1] if coins else position.monster
    return Position(player, monster, coins & ~monster, score)


def monster_routes(floor: Tiles, position: Position) -> tuple[Way, ...]:
    """The monster's steps to each coin in turn, as it would go if the player took none."""
    return _legs(floor, position.monster, position.coins)


@lru_cache(maxsize=16)
def _legs(floor: Tiles, monster: Tile, coins: Tiles) -> tuple[Way, ...]:
    if not coins:
        return ()
    leg = _monsters_way(floor, monster, coins)[1:]
    return (leg, *_legs(floor, leg[-1], coins ^ leg[-1]))


def _monsters_way(floor: Tiles, monster: Tile, coins: Tiles) -> Way:
    """It keeps to one way until a coin is taken, so one search serves for all those turns."""
    known = _known_ways(floor, coins)
    way = known.get(monster) or way_to_nearest(floor, monster, coins)
    known[monster], known[way[1]] = way, way[1:]
    return way


@lru_cache(maxsize=16)
def _known_ways(floor: Tiles, coins: Tiles) -> dict[Tile, Way]:
    return {}


def greedy_step(floor: Tiles, position: Position) -> Tile:
    """Where the player would step by the monster's own rule."""
    return way_to_nearest(floor, position.player, position.coins)[1]
