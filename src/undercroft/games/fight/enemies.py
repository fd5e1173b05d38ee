"""Every enemy. One that recombines known shapes, effects and ways to move is one row here."""

from msgspec import Struct


class Attack(Struct, frozen=True, cache_hash=True):
    """`shape` is one of `turns.shapes.SHAPES`. A `quick` attack is not wound up first.

    A quick attack's `effect` is "pull" or "drain"; any other's is "charge", "die", "summon"
    or "burn".
    """

    shape: str
    damage: int
    reach: int = 1
    quick: bool = False
    effect: str | None = None


class Breed(Struct, frozen=True, cache_hash=True):
    """It makes its `attacks` in turn, and from half its HP those of its `second_phase`.

    It `moves` by "walk", "aim" (to get a line on you) or "slant" (the same, diagonally).
    """

    glyph: str
    hp: int
    gold: int
    attacks: tuple[Attack, ...]
    second_phase: tuple[Attack, ...] = ()
    calls: tuple[str, ...] = ()  # who comes to its aid as that begins
    moves: str = "walk"
    heavy: bool = False
    flies: bool = False
    jabs: bool = False
    shield: bool = False
    blinks_every: int = 0
    heals: int = 0
    disguised: bool = False
    summoned: bool = False
    boss: bool = False

    @property
    def cycle(self) -> tuple[Attack, ...]:
        """The attack for each beat."""
        return self.attacks + self.second_phase

    @property
    def comes_round(self) -> bool:
        """A shooter that winds up is no threat by itself, and only a chore to chase."""
        return self.jabs and self.moves == "aim" and not self.attacks[0].quick


def quick(damage: int, effect: str | None = None) -> Attack:
    return Attack("beside", damage, quick=True, effect=effect)


def boss(
    glyph: str, hp: int, gold: int, first: list[Attack], second: list[Attack], *calls: str
) -> Breed:
    return Breed(glyph, hp, gold, tuple(first), tuple(second), calls, heavy=True, boss=True)


ANYWHERE = 20  # a reach that spans any room
SUMMONS = "skeleton"
RAISE = Attack("spot", 2, ANYWHERE, effect="summon")

ENEMIES = {
    "zombie": Breed("z", 6, 3, (quick(2),)),
    "archer": Breed("a", 4, 3, (Attack("line", 3, 6),), moves="aim", jabs=True),
    "bloat": Breed("b", 2, 2, (Attack("burst", 5, effect="die"),), heavy=True),
    "ogre": Breed("O", 10, 6, (Attack("slam", 6),), heavy=True),
    "boar": Breed("B", 7, 5, (Attack("run", 4, 6, effect="charge"),), moves="aim", heavy=True),
    "snake-mage": Breed("s", 7, 5, (Attack("diagonal", 5, 6),), moves="slant", jabs=True),
    "ghost": Breed("g", 5, 5, (quick(4),), flies=True, blinks_every=4),
    "knight": Breed("K", 6, 7, (Attack("slam", 5),), shield=True),
    "angler": Breed("n", 7, 6, (Attack("chain", 3, 4, True, "pull"),), moves="aim", jabs=True),
    "healer": Breed("h", 5, 6, (quick(2),), heals=2),
    "mimic": Breed("m", 8, 12, (quick(3),), heavy=True, disguised=True),
    "vampire": Breed("v", 10, 9, (quick(4, "drain"),)),
    "bomber": Breed("o", 6, 8, (Attack("lob", 5, 5),), moves="aim", jabs=True),
    "lancer": Breed("l", 9, 8, (Attack("point", 4, 2, quick=True),), moves="aim", jabs=True),
    "summoner": Breed("u", 7, 10, (Attack("spot", 3, 6, effect="summon"),), moves="aim", jabs=True),
    "skeleton": Breed("x", 4, 0, (quick(3),), summoned=True),
    "warden": boss(
        "W",
        27,
        50,
        [Attack("slam", 5), RAISE, Attack("lob", 4, ANYWHERE)],
        [Attack("burst", 5), RAISE, Attack("rows", 4), quick(3)],
    ),
    "hydra": boss(
        "H",
        45,
        100,
        [Attack("lob", 5, ANYWHERE), Attack("halo", 5, 3), quick(3), Attack("columns", 5)],
        [Attack("columns", 5), RAISE, quick(4), Attack("halo", 6, 3), Attack("slam", 7)],
    ),
    "lich": boss(
        "L",
        54,
        200,
        [RAISE, Attack("rows", 6), Attack("chain", 4, 6, True, "pull"), Attack("columns", 6)],
        [Attack("checker", 6), RAISE, quick(4, "drain"), Attack("lob", 7, ANYWHERE), RAISE],
    ),
}
