"""What the page's editor is told: what can be drawn, and how a drawn room looks."""

from undercroft.engine.entry import Editor, Kit, Sketch
from undercroft.engine.setup import Setup
from undercroft.games.fight.enemies import Breed
from undercroft.games.fight.items import BELT_SLOTS
from undercroft.games.fight.terrain import GRID
from undercroft.games.tactics import view
from undercroft.games.tactics.files.aims import AIMS
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.rooms.room import HEROES, LONGEST_SIDE, MOST_TURNS, RULES
from undercroft.games.tactics.state import Progress, State

_FIRST_ROOM = "Clear it in 2\n.....\n.@.z.\n.....\n.....\nzombie: hp 3"
# Links that have been sent are packed with these words, so not a letter of them may change.
_USUAL_WORDS = (
    b"summoner vampire healer angler bomber ghost mimic skeleton frost stone ward blink horn hook "
    b"swap, bomb, on water, on oil\nyou: rapier hammer spear axe\nlancer: hp \nsnake-mage: hp "
    b"\nknight: hp 2, faces up\nogre: hp 3, aims at you\narcher: hp 4, aims left\nboar: hp 5, "
    b"aims right\nbloat: hp 2, aims down\nzombie: hp \n. . . . .\n......\n.....\nClear it in "
)


def sketch(text: str) -> Sketch:
    room = read_room(text)
    board = written(room)
    return Sketch(board, view.frame(Setup("", None, board, 1, {}), State((room,), Progress())))


def _choices(breed: Breed) -> dict[str, list[str]]:
    choices = {"hp": [str(hp) for hp in range(breed.hp, 0, -1)]}
    if not breed.cycle[0].quick:
        choices["aims"] = [*AIMS]
    if breed.shield:
        choices["faces"] = [*GRID.steps]
    return choices


EDITOR = Editor(
    kit=Kit(
        first=_FIRST_ROOM,
        limits={
            "side": LONGEST_SIDE,
            "turns": MOST_TURNS,
            "enemies": RULES.most_enemies,
            "belt": BELT_SLOTS,
        },
        choices={
            "you": {"hero": [*HEROES]},
            **{kind: _choices(breed) for kind, breed in RULES.enemies.items()},
        },
    ),
    sketch=sketch,
    usual_words=_USUAL_WORDS,
)
