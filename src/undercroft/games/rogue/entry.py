"""Rogue's entry in the catalogue."""

from undercroft.engine.entry import Action, Entry
from undercroft.games.rogue.game import COMMANDS, Rogue
from undercroft.games.rogue.guide import HELP, LEGEND, TIPS, narrate
from undercroft.games.rogue.show import show

ENTRY = Entry(
    name="rogue",
    title="Rogue",
    blurb="Fight down 21 levels of rooms and locked doors, and get out rich.",
    rules=1,
    start=Rogue,
    restore=Rogue.restore,
    show=show,
    commands=COMMANDS,
    questions=("look",),
    actions=(
        Action("backpack", "i", "backpack"),
        Action("weapons", "h", "weapons"),
        Action("food", "j", "food"),
        Action("elixirs", "k", "elixirs"),
        Action("scrolls", "e", "scrolls"),
        Action("explore", "x", "explore"),
        Action("exit", ">", "go to exit"),
        Action("look", "l", "look"),
        Action("wait", ".", "wait"),
        Action("log", "m", "messages"),
    ),
    help=HELP,
    legend=LEGEND,
    tips=TIPS,
    spoken={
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
    score_label="Gold",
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
    order=("score", "depth", "-turns"),
    stage="depth",
    charted=("hp", "gold"),
)
