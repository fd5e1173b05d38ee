"""A third version of Delve's rules: three levels of rooms in a row, a new boon, heroes, oaths."""

from msgspec.structs import replace

from undercroft.games.delve.making.rooms import FAR, JUNCTION, LOWER, TAIL, UPPER
from undercroft.games.delve.ruleset import Floor, RoomPlan, Variant, Variants, Version
from undercroft.games.delve.versions import first
from undercroft.games.fight.boon_effects import hurt_all_round
from undercroft.games.fight.boons import BOONS
from undercroft.games.fight.enemies import ENEMIES
from undercroft.games.fight.rules import Boon, Signature, rows
from undercroft.games.fight.turns.harm import hurt, move_you, stagger


def _landing(fight, step):
    over, tile = fight.hero.tile + step, fight.hero.tile + 2 * step
    is_free = over in fight.arena.air and tile in fight.arena.floor and fight.is_empty(tile)
    return tile if is_free else None


def _leap(fight, step, landing):
    move_you(fight, landing, "leap")
    if enemy := fight.enemy_at(landing - step):
        hurt(fight, enemy, 2, "you")
        stagger(fight, enemy)


LEAP = Signature(
    name="leap",
    reach=2,
    blows=1,
    target=_landing,
    effect=_leap,
    does="leap two tiles, over a pit or an enemy",
    help="It takes you two tiles. An enemy under you takes 2, and staggers.",
    tip="over a pit or an enemy",
    no_target="There is nowhere to land.",
    words="leap {way}",
)
SPITE = Boon("A wound deals {} to enemies all round you.", 1, when="wound", effect=hurt_all_round)

RULESET = replace(
    first.RULESET,
    enemies=rows(ENEMIES, "zombie archer boar skeleton warden"),
    boons={"spite": SPITE, **rows(BOONS, "buckler vigour thorns terror")},
    acts=first.RULESET.acts[:1],
    floors=(Floor(2, ("zombie", "archer")), Floor(3, ("boar",)), Floor(3)),
    vault_level=2,
    rooms=RoomPlan(
        cells=((0, 0), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1)),
        links=((FAR, UPPER), (UPPER, LOWER), (LOWER, JUNCTION), (JUNCTION, TAIL)),
        before_lock=(LOWER,),
    ),
)
HEROES = {
    "guard": Variant("Shoves.", {}),
    "leaper": Variant("Leaps.", {"signature": LEAP, "first_weapon": "rapier"}),
}
OATHS = {
    "feeble": Variant("You have 15 HP.", {"start_hp": 15}),
    "hasty": Variant("The ceiling falls from turn 20.", {"collapse_turn": 20}),
}
VERSION = Version(
    RULESET,
    (
        first.DIFFICULTY,
        Variants("hero", "hero", HEROES, default="guard"),
        Variants("oaths", "oath", OATHS, many=True),
    ),
)
