"""What lies on the floor, in words."""

from undercroft.games.delve.state.level import Loot
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.seeing.descriptions import weapon_text


def loot_name(loot: Loot) -> str:
    name = {
        "gold": f"{loot.amount} gold",
        "key": f"the {loot.kind} key",
        "boon": f"the boon {loot.kind}",
    }.get(loot.group, f"the {loot.kind}")
    return f"{name} for {loot.price} gold" if loot.price else name


def loot_text(rules: Rules, loot: Loot) -> str:
    match loot.group:
        case "weapon":
            return weapon_text(rules.weapons[loot.kind])
        case "item":
            return rules.items[loot.kind].text
        case "boon":
            return rules.boon_text(loot.kind)
        case "key":
            return f"It opens this level's {loot.kind} door."
        case "gold":
            return "It makes your score, and shops take it."
