"""What a player could count on the board: who comes to each coin when."""

from itertools import accumulate

from undercroft.engine.frame import Arrival
from undercroft.games.coins.race import Position, monster_routes
from undercroft.games.coins.tiles import POINT_OF, Tile, Tiles, way_to_nearest


def monster_turns(floor: Tiles, position: Position) -> dict[Tile, int]:
    """In how many turns the monster takes each coin if the player takes none, soonest first."""
    legs = monster_routes(floor, position)
    return dict(zip((leg[-1] for leg in legs), accumulate(map(len, legs)), strict=True))


def distance(floor: Tiles, start: Tile, goal: Tile) -> int:
    return len(way_to_nearest(floor, start, goal)) - 1


def arrivals(floor: Tiles, position: Position) -> list[Arrival]:
    """The two numbers on each coin, in the monster's order."""
    return [
        Arrival(*POINT_OF[coin], distance(floor, position.player, coin), turns)
        for coin, turns in monster_turns(floor, position).items()
    ]


def within_reach(floor: Tiles, position: Position) -> Tiles:
    """The coins that the player can come to no later than the monster."""
    turns = monster_turns(floor, position)
    return sum(coin for coin in turns if distance(floor, position.player, coin) <= turns[coin])
