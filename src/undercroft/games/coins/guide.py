"""What a player is told about Coin Race: help, first tips, and the board in sentences."""

from undercroft.engine.entry import Tip
from undercroft.engine.frame import Frame, figure
from undercroft.engine.place_words import by_row, tiles_with
from undercroft.engine.text import counted
from undercroft.games.coins.board import WALLS
from undercroft.games.coins.tiles import TILE_AT, named, way_to_nearest

HELP = {
    "Goal": (
        "Place three walls, then race the monster for five coins. Whoever takes more wins. Par "
        "is the most that perfect play can take, and every board dealt can be won."
    ),
    "Walls": (
        "A wall goes on any empty tile, as long as you can still walk to every coin and to the "
        "monster. Before you place one, the preview shows how the monster's route would change."
    ),
    "The race": (
        "You step, then the monster steps, so a coin that you both reach in one turn is yours. "
        "You cannot pass. The monster is harmless, and you may share its tile."
    ),
    "The monster": (
        "It always heads for the coin that is the fewest steps away; of several, the topmost, "
        "then the leftmost. It takes the first of up, down, left and right that brings it closer."
    ),
    "Tactics": (
        "Make the monster's way longer. Steer it away from a group of coins that you can sweep. "
        "Hold the centre. Think of where it will turn next: taking its coin at the last moment "
        "wastes the most of its time."
    ),
    "Undo, hints and review": (
        "Taking back a wall is free. Taking back a step, or asking for a hint, makes the run "
        "unranked. After the game, the review names the first move that gave up a coin."
    ),
}


def _racing(frame: Frame) -> bool:
    return frame.status.get("phase") == "race"


TIPS = (
    Tip(
        "place",
        "Pick a tile with {move}, and build a wall with {choose}.",
        lambda frame: figure(frame, "walls") == WALLS,
    ),
    Tip(
        "route",
        "The trail is the monster's route. Bend it away from your coins.",
        lambda frame: figure(frame, "walls") == WALLS - 1,
    ),
    Tip(
        "undo",
        "The race starts with the last wall. {undo} takes one back for free.",
        lambda frame: figure(frame, "walls") == 1,
    ),
    Tip("race", "Step with {move}. You go first, so a tie for a coin is yours.", _racing),
    Tip(
        "next",
        "The monster always turns to its nearest coin. Get there first.",
        lambda frame: _racing(frame) and figure(frame, "player") > 0,
    ),
    Tip(
        "hint",
        "Stuck? {hint} shows the best step, but makes the run unranked.",
        lambda frame: _racing(frame) and figure(frame, "monster") > figure(frame, "player"),
    ),
)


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
