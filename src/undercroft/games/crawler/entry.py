"""Dungeon Crawler's entry in the catalogue."""

from undercroft.engine.entry import Action, Controls, Entry, Guide, Scoring, Speech
from undercroft.engine.grid import DIRECTIONS
from undercroft.games.crawler.feats import FEATS
from undercroft.games.crawler.game import Crawler
from undercroft.games.crawler.guide import HELP, LEGEND, TIPS, narrate, step_note
from undercroft.games.crawler.show import show
from undercroft.games.crawler.view import NAME
from undercroft.games.dungeon.killers import killers

ENTRY = Entry(
    name=NAME,
    title="Dungeon Crawler",
    blurb="Eat what is weaker, dodge what is stronger.",
    versions={1: ()},
    start=Crawler.start,
    restore=Crawler.restore,
    show=show,
    feats=FEATS,
    charts=killers,
    controls=Controls(
        commands={
            **{way: f"step {way}" for way in DIRECTIONS},
            "use N": "use the item in slot N",
            "choose N": "between levels, take item N",
            "choose N SLOT": "take item N in place of the one in SLOT, if the backpack is full",
            "skip": "between levels, go on without an item",
            "look X Y": "describe a tile",
        },
        questions=("look",),
        actions=(Action("backpack", "i", "backpack"),),
    ),
    guide=Guide(help=HELP, legend=LEGEND, tips=TIPS),
    speech=Speech(
        labels={"level": "level", "hp": "HP", "goal": "goal", "score": "score"},
        narrate=narrate,
        step_note=step_note,
    ),
    scoring=Scoring(
        label="Score",
        figures={
            "level": "Level",
            "kills": "Eaten",
            "duels_won": "Duels won",
            "items_used": "Items used",
        },
        columns=("level", "kills"),
        order=("score", "outcome", "-turns"),
        stage="level",
        charted=("hp",),
    ),
)
