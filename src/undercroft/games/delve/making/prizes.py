"""What rooms hold, and what shops sell."""

from undercroft.engine.dice import Dice
from undercroft.games.delve.making.offers import laid_out
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.state.level import Loot
from undercroft.games.fight.items import FOOD


def gold(rules: Ruleset, dice: Dice, depth: int, piles: int = 1) -> Loot:
    return Loot("gold", "gold", piles * rules.act_number(depth) * dice.between(*rules.gold_pile))


def gear(rules: Ruleset, dice: Dice) -> Loot:
    return Loot("item", dice.choice([kind for kind in rules.items if kind != FOOD]))


def prize(rules: Ruleset, dice: Dice, depth: int, food_chance: int) -> list[Loot]:
    weapon = dice.choice([kind for kind in rules.weapons if kind != rules.first_weapon])
    main = {
        "gold": gold(rules, dice, depth),
        "item": gear(rules, dice),
        "weapon": Loot("weapon", weapon),
    }[dice.weighted(rules.prizes)]
    return [main, *[Loot("item", FOOD)] * dice.chance(food_chance)]


def vault_prize(rules: Ruleset, dice: Dice, seed: str, depth: int) -> list[Loot]:
    boon = Loot("boon", laid_out(rules, seed)[rules.act_number(depth) - 1])
    return [boon, gold(rules, dice, depth, 3), *[Loot("item", FOOD)] * rules.difficulty.vault_food]


def hoard(rules: Ruleset, dice: Dice, depth: int) -> list[Loot]:
    weapon = dice.choice([kind for kind in rules.weapons if kind != rules.first_weapon])
    food = [Loot("item", FOOD)] * rules.difficulty.vault_food
    return [gold(rules, dice, depth, 4), gear(rules, dice), Loot("weapon", weapon), *food]


def wares(rules: Ruleset, dice: Dice, seed: str, depth: int) -> list[Loot]:
    act = rules.act_number(depth)
    items = [FOOD, *(gear(rules, dice).kind for _ in range(3))]
    return [
        *(Loot("item", kind, price=rules.items[kind].price * act) for kind in items),
        Loot("weapon", dice.choice(list(rules.weapons)), price=rules.weapon_price * act),
        Loot("boon", laid_out(rules, seed)[-act], price=rules.boon_price * act),
    ]


def restock(rules: Ruleset, loot: dict[int, Loot], held: str, owned: tuple[str, ...]) -> None:
    """Have a level's shop sell no boon that you own, and a weapon that you cannot have for free."""
    for tile in [t for t, each in loot.items() if each.group == "boon" and each.kind in owned]:
        del loot[tile]
    weapons = {tile: each for tile, each in loot.items() if each.group == "weapon"}
    free = {held, *(each.kind for each in weapons.values() if not each.price)}
    for tile, ware in weapons.items():
        if ware.price and ware.kind in free:
            other = next(kind for kind in reversed(rules.weapons) if kind not in free)
            loot[tile] = Loot("weapon", other, price=ware.price)
