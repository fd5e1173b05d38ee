"""Rogue's entry in the catalogue."""

from undercroft.engine.entry import Action, Controls, Entry, Guide, Scoring, Speech
from undercroft.games.dungeon.killers import killers
from undercroft.games.rogue.feats import FEATS
from undercroft.games.rogue.game import COMMANDS, Rogue
from undercroft.games.rogue.guide import HELP, LEGEND, TIPS, narrate
from undercroft.games.rogue.show import show

ENTRY = Entry(
    name="rogue",
    title="Rogue",
    blurb="The classic: fight down 21 levels of locked rooms, and get out rich.",
    versions={1: ()},
    start=Rogue,
    restore=Rogue.restore,
    show=show,
    feats=FEATS,
    charts=killers,
    controls=Controls(
        commands=COMMANDS,
        questions=("look",),
        shortcuts={
            "fight": "strike the weakest enemy beside you, or step toward the nearest",
            "eat": "eat what best fits your wound",
            "wield": "wield your best weapon, or make room for a better one and fetch it",
        },
        actions=(
            Action("explore", "x", "explore"),
            Action("fight", "f", "fight", gives_way=True),
            Action("eat", "c", "eat", gives_way=True),
            Action("wield", "r", "wield", gives_way=True),
            Action("backpack", "i", "backpack"),
            Action("weapons", "h", "weapons"),
            Action("food", "j", "food"),
            Action("elixirs", "k", "elixirs"),
            Action("scrolls", "e", "scrolls"),
            Action("exit", ">", "go to exit"),
            Action("look", "l", "look"),
            Action("wait", ".", "wait"),
            Action("log", "m", "messages"),
        ),
        use_command=lambda slot: f"use {slot.kind} {slot.number}",
        pockets={"weapons": "weapon", "food": "food", "elixirs": "elixir", "scrolls": "scroll"},
    ),
    guide=Guide(help=HELP, legend=LEGEND, tips=TIPS),
    speech=Speech(
        labels={
            "depth": "depth",
            "hp": "HP",
            "max_hp": "max HP",
            "strength": "strength",
            "dexterity": "dexterity",
            "gold": "gold",
            "level": "experience level",
            "weapon": "weapon",
            "effects": "effects",
            "keys": "keys",
            "difficulty": "difficulty",
        },
        narrate=narrate,
    ),
    scoring=Scoring(
        label="Gold",
        figures={
            "depth": "Depth",
            "kills": "Kills",
            "food": "Meals",
            "elixirs": "Elixirs",
            "scrolls": "Scrolls",
            "hits_dealt": "Hits dealt",
            "hits_taken": "Hits taken",
            "tiles_walked": "Tiles walked",
        },
        columns=("depth", "kills"),
        order=("score", "outcome", "depth", "-turns"),
        stage="depth",
        charted=("hp", "gold"),
    ),
)
