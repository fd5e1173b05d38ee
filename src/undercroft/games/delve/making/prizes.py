"""What rooms hold, what shops sell, and the boons on offer."""

from undercroft.engine.dice import Dice
from undercroft.games.delve.content.acts import ACTS, Difficulty, act_number
from undercroft.games.delve.content.boons import BOONS
from undercroft.games.delve.content.items import FOOD, ITEMS
from undercroft.games.delve.content.weapons import WEAPONS
from undercroft.games.delve.numbers import BOONS_OFFERED
from undercroft.games.delve.state.level import Loot

_GEAR = [kind for kind in ITEMS if kind != FOOD]
_PRIZES = {"gold": 4, "item": 4, "weapon": 2}
_GOLD = 10, 20
_WEAPON_PRICE, _BOON_PRICE = 60, 200


def gold(dice: Dice, depth: int, piles: int = 1) -> Loot:
    return Loot("gold", "gold", piles * act_number(depth) * dice.between(*_GOLD))


def gear(dice: Dice) -> Loot:
    return Loot("item", dice.choice(_GEAR))


def prize(dice: Dice, depth: int, food_chance: int) -> list[Loot]:
    weapon = Loot("weapon", dice.choice(list(WEAPONS)[1:]))
    main = {"gold": gold(dice, depth), "item": gear(dice), "weapon": weapon}[dice.weighted(_PRIZES)]
    return [main, *[Loot("item", FOOD)] * dice.chance(food_chance)]


def vault_prize(dice: Dice, seed: str, depth: int, difficulty: Difficulty) -> list[Loot]:
    boon = Loot("boon", _laid_out(seed)[act_number(depth) - 1])
    return [boon, gold(dice, depth, 3), *[Loot("item", FOOD)] * difficulty.vault_food]


def wares(dice: Dice, seed: str, depth: int) -> list[Loot]:
    act = act_number(depth)
    items = [FOOD, *(dice.choice(_GEAR) for _ in range(3))]
    return [
        *(Loot("item", kind, price=ITEMS[kind].price * act) for kind in items),
        Loot("weapon", dice.choice(list(WEAPONS)), price=_WEAPON_PRICE * act),
        Loot("boon", _laid_out(seed)[-act], price=_BOON_PRICE * act),
    ]


def restock(loot: dict[int, Loot], held: str) -> None:
    """Have a level's shop sell a weapon that you neither hold nor can find there."""
    weapons = {tile: each for tile, each in loot.items() if each.group == "weapon"}
    free = {held, *(each.kind for each in weapons.values() if not each.price)}
    for tile, ware in weapons.items():
        if ware.price and ware.kind in free:
            other = next(kind for kind in reversed(WEAPONS) if kind not in free)
            loot[tile] = Loot("weapon", other, price=ware.price)


def offers(seed: str, depth: int, owned: tuple[str, ...]) -> list[str]:
    left_out = (*owned, *_laid_out(seed))
    return [kind for kind in _shuffled(seed, depth) if kind not in left_out][:BOONS_OFFERED]


def _laid_out(seed: str) -> list[str]:
    """The boons of a run's vaults and shops. They are never offered, so never owned already."""
    return _shuffled(seed, 0)[: 2 * len(ACTS)]


def _shuffled(seed: str, depth: int) -> list[str]:
    kinds = list(BOONS)
    Dice.seeded(seed, "boons", depth).shuffle(kinds)
    return kinds
