"""What a version of the rules consists of."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, field

from undercroft.engine.dice import Dice
from undercroft.engine.setup import Option, Value
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.state.hero import Hero
from undercroft.games.fight.state.powers import Powers


class Throne(Struct, frozen=True):
    """The first `escorts` of the `escort` stand with the boss, before a difficulty's extras."""

    boss: str
    layout: str
    escorts: int
    escort: tuple[str, ...]


class Act(Struct, frozen=True):
    """A run has one of its `thrones`."""

    name: str
    terrain: int
    thrones: tuple[Throne, ...]


class Floor(Struct, frozen=True):
    """One depth: the size of its packs, and the enemies that are first met there.

    Its exit may offer a `boon`. One of the pairs of `stairs`, if there are any, leads down to it.
    """

    pack: int
    new: tuple[str, ...] = ()
    boon: bool = True
    stairs: tuple[tuple[str, str], ...] = ()


class Stairs(Struct, frozen=True):
    """What lies below one of a pair."""

    words: str
    heals: int = 0
    shop: bool = False
    hoard: bool = False
    more_enemies: int = 0
    rare_boon: bool = False


class Difficulty(Struct, frozen=True):
    """`enemies` is added to each pack, in quarters: 2 is one more in every other pack.

    `name` goes into the dice of each deal. `food` is the percentage of packs that guard food,
    apart from those at an exit. A vault holds `vault_food`. Going down heals `rest`, or after a
    boss `meal`. After a fight you have at least `breath` HP. `hp` is added to the hero's.
    """

    name: str
    enemies: int
    food: int
    vault_food: int
    rest: int
    meal: int
    breath: int = 0
    hp: int = 0


class RoomPlan(Struct, frozen=True):
    """How a level's rooms lie. They are numbered as in `making.rooms`.

    Each has one of the `cells`, as a column from 0 to 2 and a row, 0 or 1. Corridors are the
    `links` between neighbours. The locked room hangs from one of `before_lock`.
    """

    cells: tuple[tuple[int, int], ...]
    links: tuple[tuple[int, int], ...]
    before_lock: tuple[int, ...]


class Ruleset(Rules, frozen=True, kw_only=True, eq=False):
    """A run's rules, beside those of its fights. There are as many `floors` to each of the acts."""

    acts: tuple[Act, ...]
    floors: tuple[Floor, ...]
    # Given these rules, the seed, the depth and the stairs taken, it gives a level and its start.
    dealer: Callable[[Any, str, int, str], Any]
    stairs: dict[str, Stairs] = field(default_factory=dict)
    opens_in_middle: bool = False  # or else a fight begins at the doorway
    more_enemies: int = 0  # in every pack
    vault_level: int  # of each act
    rooms: RoomPlan
    layouts: tuple[str, ...]  # for packs
    lessons: tuple[tuple[tuple[str, ...], str], ...]  # the first level's three packs and layouts
    loners: tuple[str, ...]  # a pack holds at most one of each
    difficulty: Difficulty

    hero: str = "guard"
    start_hp: int
    healing_percent: int = 100  # of what stairs heal
    first_weapon: str
    boons_offered: int
    best_boons: tuple[str, ...]  # for hints and the careful bot, which take any other last
    families: dict[str, str] = field(default_factory=dict)  # by boon
    rare_boons: tuple[str, ...] = ()
    scores_spent_gold: bool = False
    compares_wounds: bool = False  # after a fight, with those of a search
    score_percent: int = 100
    flawless_gold: int  # times the fights in a row without a scratch
    longest_streak: int
    gold_pile: tuple[int, int]  # at least and at most; like prices, times the act's number
    weapon_price: int
    boon_price: int
    prizes: dict[str, int]  # how likely a pack is to guard each

    @property
    def last_depth(self) -> int:
        return len(self.floors)

    @property
    def levels_per_act(self) -> int:
        return len(self.floors) // len(self.acts)

    @property
    def first_hp(self) -> int:
        return self.start_hp + self.difficulty.hp

    def act_number(self, depth: int) -> int:
        return (depth - 1) // self.levels_per_act + 1

    def act_at(self, depth: int) -> Act:
        return self.acts[self.act_number(depth) - 1]

    def has_boss(self, depth: int) -> bool:
        return depth % self.levels_per_act == 0

    def throne_at(self, seed: str, depth: int) -> Throne:
        return Dice.seeded(seed, "boss", self.act_number(depth)).choice(self.act_at(depth).thrones)

    def new_hero(self, tile: int) -> Hero:
        return Hero(tile, self.first_hp, self.first_hp, self.first_weapon, (), Powers(self))

    def offer_text(self, kind: str) -> str:
        """Of a boon, or of stairs."""
        if way := self.stairs.get(kind):
            return way.words.format(heals=way.heals * self.healing_percent // 100)
        return self.boon_text(kind)

    def boon_rank(self, kind: str) -> int:
        """Lower is better."""
        return (*self.best_boons, kind).index(kind)


class Variant(Struct, frozen=True):
    """One choice of an option: its explanation, the ruleset's fields that it sets, and adds to."""

    words: str
    changes: dict[str, object]
    adds: dict[str, int] = {}


class Variants(Struct, frozen=True):
    """An option, such as the difficulty or the hero, with what each of its choices changes."""

    name: str
    label: str
    choices: dict[str, Variant]
    default: Value = ()
    many: bool = False

    @property
    def option(self) -> Option:
        words = {name: variant.words for name, variant in self.choices.items()}
        return Option(self.name, self.label, words, self.default, self.many)


class Version(Struct, frozen=True, eq=False):
    """What is chosen of its `options` changes its `ruleset`, in their order."""

    ruleset: Ruleset
    options: tuple[Variants, ...]
