"""The run that these tests play."""

from tests.delve_staging import save
from tests.games.delve.scenes import scene
from undercroft.engine.setup import Setup

CHOSEN = {"difficulty": "easy", "hero": "leaper", "oaths": ("feeble", "hasty")}
FLAGS = ["--difficulty", "easy", "--hero", "leaper", "--oath", "hasty", "--oath", "feeble"]
SETUP = Setup("7", "easy", rules=3, options={"hero": "leaper", "oaths": ("feeble", "hasty")})


def save_a_fight():
    """A leap to the right clears a zombie."""
    drawing = "....... ....... .@z.... ....... ......z"
    return save(scene(drawing, hp=15, boons=("spite",), seed=SETUP.seed, rules=3, **CHOSEN))
