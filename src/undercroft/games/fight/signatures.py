"""Every signature move: its rule, and its row."""

from undercroft.engine.events import YOU
from undercroft.games.fight.boon_effects import leave_mine
from undercroft.games.fight.rules import Signature
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import OFFSETS
from undercroft.games.fight.turns.harm import hurt, move, move_you, push, stagger

_VAULT_DAMAGE = 2


def first_enemy(fight: Fight, step: int) -> int | None:
    """The tile of the nearest in line, within the move's reach."""
    tile = fight.hero.tile
    for _ in range(fight.rules.signature.reach):
        if fight.enemy_at(tile := tile + step):
            return tile
        if tile not in fight.arena.air:
            break
    return None


def _acted_on(fight: Fight, enemy: Enemy) -> None:
    for react in fight.hero.powers.when["signature"]:
        react(fight, enemy)


def _shove(fight: Fight, step: int, target: int) -> None:
    you, powers = fight.hero.tile, fight.hero.powers
    for way in OFFSETS if powers.shove_all_round else (step,):
        if enemy := fight.enemy_at(you + way):
            push(fight, enemy, way, 1 + powers.shove_tiles)
            _acted_on(fight, enemy)


def _landing(fight: Fight, step: int) -> int | None:
    over, tile = fight.hero.tile + step, fight.hero.tile + 2 * step
    is_worth_it = over in fight.arena.pits or fight.enemy_at(over)
    return tile if is_worth_it and tile in fight.arena.floor and fight.is_empty(tile) else None


def _vault(fight: Fight, step: int, landing: int) -> None:
    move_you(fight, landing, "vault")
    if enemy := fight.enemy_at(landing - step):
        hurt(fight, enemy, _VAULT_DAMAGE, YOU)
        stagger(fight, enemy)
        _acted_on(fight, enemy)


def _first_on_floor(fight: Fight, step: int) -> int | None:
    return tile if (tile := first_enemy(fight, step)) in fight.arena.floor else None


def _swap(fight: Fight, step: int, target: int) -> None:
    enemy, here = fight.enemy_at(target), fight.hero.tile
    assert enemy
    move_you(fight, target, "swap")
    move(fight, enemy, here, "swap")
    stagger(fight, enemy)
    _acted_on(fight, enemy)


def _way_back(fight: Fight, step: int) -> int | None:
    tile = fight.hero.tile + step
    is_free = tile in fight.arena.floor and fight.is_empty(tile)
    return tile if is_free and fight.is_bare(fight.hero.tile) else None


def _lay_mine(fight: Fight, step: int, tile: int) -> None:
    leave_mine(fight, fight.hero, 1, "mine")
    move_you(fight, tile)


SHOVE = Signature(
    name="shove",
    reach=1,
    blows=2,
    target=first_enemy,
    effect=_shove,
    does="push the enemy beside you, and break its wind-up",
    help=(
        "It pushes a neighbour one tile and breaks its wind-up. Against a wall, a pillar or "
        "another enemy it deals {rules.collision_damage} to both and costs them the turn. A pit "
        "kills what cannot fly."
    ),
    tip="into a pit, a wall or another enemy",
    no_target="Nobody is there to shove.",
)
VAULT = Signature(
    name="vault",
    reach=2,
    blows=3,
    target=_landing,
    effect=_vault,
    does="leap over the enemy or the pit beside you",
    help=(
        "You leap over an enemy or a pit, to the tile beyond. The enemy takes "
        f"{_VAULT_DAMAGE} and staggers, whichever way its shield faces."
    ),
    tip="over an enemy, and out of trouble",
    no_target="A vault needs an enemy or a pit beside you, and a free tile beyond it.",
    words="vault {way}",
)
SWAP = Signature(
    name="swap",
    reach=4,
    blows=3,
    target=_first_on_floor,
    effect=_swap,
    does="change places with the first enemy in line",
    help=(
        "You change places with the first enemy within 4 tiles, even a boss, and it staggers. "
        "Every wound-up blow still lands where it was aimed."
    ),
    tip="put an enemy under the blow that is meant for you",
    no_target="Nobody is in line within 4 tiles.",
    words="swap with the {enemy} {side}",
)
MINE = Signature(
    name="mine",
    reach=1,
    blows=2,
    target=_way_back,
    effect=_lay_mine,
    does="step, and leave a mine where you stood",
    help=(
        "You step, and leave a mine where you stood. Enemies do not see it. One that comes onto it "
        "on foot loses a turn, and it and all round it take {rules.mine_damage}. You are safe."
    ),
    tip="fall back, and let them follow you over it",
    no_target="A mine needs bare floor under you, and a free tile to step to.",
    words="lay a mine and step {way}",
)
# Each hero's, by the hero's name.
SIGNATURES = {"guard": SHOVE, "dancer": VAULT, "trickster": SWAP, "sapper": MINE}
