"""What the board shows at a glance, in sentences."""

from undercroft.engine.bearings import by_row, tiles_with
from undercroft.engine.frame import Frame
from undercroft.engine.text import counted
from undercroft.games.coins.tiles import TILE_AT, named, way_to_nearest


def narrate(frame: Frame, in_full: bool) -> list[str]:
    walls = tiles_with(frame, "#")
    said = [f"Walls: {by_row(walls)}."] if in_full else []
    if leg := frame.marks["leg"]:
        floor = sum(tile for point, tile in TILE_AT.items() if point not in walls)
        coins = [TILE_AT[coin.x, coin.y] for coin in frame.things]
        steps = {c: len(way_to_nearest(floor, TILE_AT[frame.you], c)) - 1 for c in coins}
        yours = ", ".join(f"{named(c)} in {steps[c]}" for c in sorted(coins, key=steps.__getitem__))
        said.append(
            f"The monster reaches {named(TILE_AT[leg[-1]])} in {counted(len(leg), 'step')}."
        )
        said.append(f"You can reach {yours}.")
    return said
