"""Coin Race in the catalogue."""

from undercroft.engine.entry import Action, Boards, Controls, Entry, Guide, Scoring, Speech
from undercroft.engine.setup import difficulty_option
from undercroft.games.coins.board import LEGEND
from undercroft.games.coins.board_file import read_board
from undercroft.games.coins.card import card
from undercroft.games.coins.difficulty import DEFAULT_DIFFICULTY, WALLS_NEEDED
from undercroft.games.coins.feats import FEATS
from undercroft.games.coins.game import QUESTIONS, CoinRace
from undercroft.games.coins.guide import HELP, TIPS, narrate
from undercroft.games.coins.ladder.loading import load_ladder
from undercroft.games.coins.show import show, show_solution
from undercroft.games.coins.typed_lines import MAX_SIZE
from undercroft.games.coins.view import NAME

_WEEK = ("easy", "easy", "normal", "normal", "hard", "hard", "expert")

ENTRY = Entry(
    name=NAME,
    title="Coin Race",
    blurb="Place three walls, then race a monster for five coins.",
    versions={1: (difficulty_option(WALLS_NEEDED, DEFAULT_DIFFICULTY),)},
    start=CoinRace.start,
    restore=CoinRace.restore,
    show=show,
    daily=lambda seed, weekday: {"difficulty": _WEEK[weekday]},
    ladder=load_ladder,
    feats=FEATS,
    controls=Controls(
        commands={
            "wall X Y": "Place a wall in column X, row Y, counted from 0 at the top left.",
            "up": "Step up.",
            "down": "Step down.",
            "left": "Step left.",
            "right": "Step right.",
            "undo": "Take back a wall, or a step; a step makes the run unranked.",
            "finish": "Run out the race at once, when the score is settled.",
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
            Action("finish", "f", "Finish", gives_way=True),
            Action("new", "n", "New game"),
        ),
    ),
    guide=Guide(help=HELP, legend=LEGEND, tips=TIPS),
    speech=Speech(
        labels={
            "player": "your coins",
            "monster": "the monster's",
            "coins": "coins left",
            "walls": "walls to place",
            "par": "par",
        },
        narrate=narrate,
    ),
    scoring=Scoring(
        label="Coins",
        figures={"monster": "Monster", "par": "Par"},
        columns=("monster", "par"),
        order=("dealt", "played out", "difficulty", "score", "outcome", "pace"),
        stage="phase",
        card=card,
        secret_route=True,
    ),
    boards=Boards(
        read=read_board,
        max_bytes=MAX_SIZE,
        solve=show_solution,
    ),
)
