"""The three acts, the packs of each level, and what a difficulty changes."""

from msgspec import Struct

from undercroft.games.delve.content.terrain import OIL, SPIKES, WATER
from undercroft.games.delve.numbers import LEVELS_PER_ACT


class Act(Struct, frozen=True):
    """The first `escorts` of the `escort` stand with the boss, before a difficulty's extras."""

    name: str
    terrain: int
    boss: str
    escorts: int
    escort: tuple[str, ...]


class Floor(Struct, frozen=True):
    """One depth: the size of its packs, and the enemies that are first met there."""

    pack: int
    new: tuple[str, ...] = ()


class Difficulty(Struct, frozen=True):
    """`enemies` is added to each pack, in quarters: 2 is one more in every other pack.

    `food` is the percentage of packs that guard food, apart from those at an exit. A vault holds
    `vault_food`. Going down heals `rest`, or after a boss `meal`.
    """

    enemies: int
    food: int
    vault_food: int
    rest: int
    meal: int


ACTS = (
    Act("crypt", SPIKES, "warden", 3, ("zombie", "archer", "zombie", "boar")),
    Act("cistern", WATER, "hydra", 5, ("angler", "ghost", "snake-mage", "ghost", "boar")),
    Act("furnace", OIL, "lich", 5, ("angler", "bomber", "vampire", "lancer", "lancer")),
)

FLOORS = (
    Floor(2, ("zombie", "archer")),
    Floor(3, ("bloat", "ogre")),
    Floor(3, ("boar",)),
    Floor(5),
    Floor(6, ("ghost", "snake-mage")),
    Floor(6, ("knight", "angler")),
    Floor(6, ("healer", "mimic")),
    Floor(6),
    Floor(6, ("vampire", "bomber")),
    Floor(6, ("lancer",)),
    Floor(5, ("summoner",)),
    Floor(6),
)

# The first level's packs and their rooms' layouts, in the order met: stagger, marks, the shove.
LESSONS = (
    (("zombie",), "hall"),
    (("archer", "zombie"), "colonnade"),
    (("zombie", "zombie"), "well"),
)

# A pack holds at most one of each of these.
LONERS = ("healer", "mimic", "summoner", "angler", "knight", "ogre", "bomber")

DIFFICULTIES = {
    "easy": Difficulty(enemies=-12, food=100, vault_food=2, rest=20, meal=25),
    "normal": Difficulty(enemies=0, food=6, vault_food=1, rest=0, meal=5),
    "hard": Difficulty(enemies=4, food=6, vault_food=0, rest=0, meal=4),
    "expert": Difficulty(enemies=10, food=0, vault_food=0, rest=0, meal=2),
}


def act_number(depth: int) -> int:
    return (depth - 1) // LEVELS_PER_ACT + 1


def act_at(depth: int) -> Act:
    return ACTS[act_number(depth) - 1]


def has_boss(depth: int) -> bool:
    return depth % LEVELS_PER_ACT == 0
