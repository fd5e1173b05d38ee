"""Look: words for one tile."""

from undercroft.engine.game import Answer
from undercroft.engine.text import counted
from undercroft.games.coins.state import State
from undercroft.games.coins.tiles import POINT_OF, Tile, named, way_to_nearest


def look(state: State, tile: Tile) -> Answer:
    return Answer(f"{named(tile)}: {_contents(state, tile)}.", (POINT_OF[tile],))


def _contents(state: State, tile: Tile) -> str:
    floor, position = state.floor, state.position
    if not tile & floor:
        return "your wall" if tile in state.walls else "a wall"
    if tile == position.player:
        return "you and the monster" if tile == position.monster else "you"
    if tile == position.monster:
        return "the monster"
    yours, its = (
        len(way_to_nearest(floor, start, tile)[1:]) for start in (position.player, position.monster)
    )
    if not yours:
        return "floor that nobody can reach"
    what = "a coin" if tile & position.coins else "floor"
    return f"{what}, {counted(yours, 'step')} from you and {its} from the monster"
