"""What a player is told about Coin Race: help, first tips, and the board in sentences."""

from itertools import pairwise

from undercroft.engine.arrival_words import arrivals_in_words
from undercroft.engine.entry import Tip
from undercroft.engine.frame import Frame, figure
from undercroft.engine.place_words import by_row, tiles_with
from undercroft.engine.text import counted
from undercroft.games.coins.board import WALLS
from undercroft.games.coins.tiles import TILE_AT, direction, in_runs, named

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
    "The numbers on a coin": (
        "The first is your steps to it. The second is the turns until the monster takes it, if you "
        "take no coin before. It is within your reach if your number is no greater. Once no coin "
        "is, or the last one is, you can finish the race at once."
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
    "The ladder": (
        "Its chapters teach one idea each, and its rated puzzles follow your skill. There a hint "
        "or an undone step costs the third star, or counts as a loss."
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
        "A coin shows your steps, then the monster's. Be first to three.",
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
    said = []
    if in_full and "idea" in frame.status:
        said.append(f"{frame.status['title']}. {frame.status['idea']}")
    if in_full:
        said.append(f"Walls: {by_row(tiles_with(frame, '#'))}.")
    if leg := frame.marks["leg"]:
        (monster,) = frame.others
        tiles = [TILE_AT[at] for at in ((monster.x, monster.y), *leg)]
        said.append(
            f"The monster reaches {named(tiles[-1])} in {counted(len(leg), 'step')}: "
            f"{in_runs(direction(*pair) for pair in pairwise(tiles))}."
        )
    return said + arrivals_in_words(frame.arrivals)
