"""Tactics in the catalogue."""

from undercroft.engine.entry import Action, Boards, Controls, Entry, Scoring, Speech
from undercroft.engine.setup import difficulty_option
from undercroft.engine.text import counted
from undercroft.games.fight.seeing.speech import step_note
from undercroft.games.tactics.card import card
from undercroft.games.tactics.charts import charts
from undercroft.games.tactics.commands import FORMS, QUESTIONS
from undercroft.games.tactics.dealing.runs import DEFAULT_DIFFICULTY, DIFFICULTIES, playable
from undercroft.games.tactics.editing import EDITOR
from undercroft.games.tactics.feats import FEATS
from undercroft.games.tactics.files.typed_lines import MAX_SIZE
from undercroft.games.tactics.game import Tactics
from undercroft.games.tactics.guide import GUIDE, narrate
from undercroft.games.tactics.ladder.loading import load_ladder
from undercroft.games.tactics.show import show, show_solution
from undercroft.games.tactics.view import NAME

_WEEK = ("easy", "easy", "normal", "normal", "hard", "hard", "expert")

ENTRY = Entry(
    name=NAME,
    title="Tactics",
    blurb="Clear one room in a few turns, without a scratch. There is just one way.",
    versions={1: (difficulty_option(DIFFICULTIES, DEFAULT_DIFFICULTY),)},
    daily=lambda seed, weekday: {"difficulty": _WEEK[weekday]},
    start=Tactics.start,
    restore=Tactics.restore,
    show=show,
    ladder=load_ladder,
    feats=FEATS,
    charts=charts,
    controls=Controls(
        commands=FORMS,
        questions=QUESTIONS,
        spoilers=("hint",),
        # A player may have bound these keys to a shared action before Tactics existed.
        actions=(
            Action("shove", "f", "own move", gives_way=True),
            *(
                Action(f"item{n}", key, f"item {n}", gives_way=True)
                for n, key in enumerate("cvbn", 1)
            ),
            Action("wait", ".", "wait", gives_way=True),
            Action("preview", "p", "preview", gives_way=True),
            Action("retry", "r", "retry", gives_way=True),
            Action("reveal", "x", "reveal", gives_way=True),
            Action("look", "l", "look", gives_way=True),
            Action("hint", "h", "hint", gives_way=True),
        ),
    ),
    guide=GUIDE,
    speech=Speech(
        labels={
            "room": "room",
            "turns_left": "turns left",
            "tries": "try",
            "hero": "hero",
            "weapon": "weapon",
            "boons": "boons",
            "score": "points",
        },
        narrate=narrate,
        step_note=step_note,
    ),
    scoring=Scoring(
        label="Points",
        figures={"solved": "Solved", "retries": "Retries"},
        columns=("solved", "retries"),
        order=("dealt", "played out", "difficulty", "score", "outcome", "-retries"),
        stage="room",
        card=card,
        in_words=lambda points: counted(points, "point"),
        secret_route=True,
    ),
    boards=Boards(read=playable, max_bytes=MAX_SIZE, solve=show_solution, editor=EDITOR),
)
