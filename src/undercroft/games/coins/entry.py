"""Coin Race in the catalogue."""

from undercroft.engine.entry import Action, Entry, Tip
from undercroft.engine.frame import Frame, figure
from undercroft.games.coins.board import LEGEND, WALLS
from undercroft.games.coins.board_file import read_board
from undercroft.games.coins.difficulty import DEFAULT_DIFFICULTY, WALLS_NEEDED
from undercroft.games.coins.game import QUESTIONS, CoinRace
from undercroft.games.coins.narration import narrate
from undercroft.games.coins.solution import board_sheets
from undercroft.games.coins.typed_lines import MAX_SIZE
from undercroft.games.coins.view import NAME

_HELP = {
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


_TIPS = (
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

ENTRY = Entry(
    name=NAME,
    title="Coin Race",
    blurb="Place three walls, then race a monster for five coins.",
    rules=1,
    start=CoinRace.start,
    restore=CoinRace.restore,
    show=board_sheets,
    difficulties=tuple(WALLS_NEEDED),
    default_difficulty=DEFAULT_DIFFICULTY,
    read_board=read_board,
    max_board_bytes=MAX_SIZE,
    commands={
        "wall X Y": "Place a wall in column X, row Y, counted from 0 at the top left.",
        "up": "Step up.",
        "down": "Step down.",
        "left": "Step left.",
        "right": "Step right.",
        "undo": "Take back a wall, or a step; a step makes the run unranked.",
        "preview X Y": "See how a wall there would change the monster's route.",
        "look X Y": "See what is on a tile, and who is nearer to it.",
        "hint": "Get the best wall or step; this makes the run unranked.",
        "review": "After the game, find the first move that gave up a coin.",
    },
    questions=QUESTIONS,
    spoilers=("hint",),
    actions=(
        Action("undo", "u", "Undo"),
        Action("hint", "h", "Hint"),
        Action("look", "l", "Look", gives_way=True),
        Action("new", "n", "New game"),
    ),
    help=_HELP,
    legend=LEGEND,
    tips=_TIPS,
    spoken={
        "player": "your coins",
        "monster": "the monster's",
        "coins": "coins left",
        "walls": "walls to place",
        "par": "par",
    },
    narrate=narrate,
    score_label="Coins",
    figures={"monster": "Monster", "par": "Par"},
    columns=("monster", "par"),
    order=("difficulty", "score", "-turns"),
    stage="phase",
)
