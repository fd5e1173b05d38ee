"""The bosses of Delve's rules 2. Three are those of rules 1, with less HP."""

from msgspec.structs import replace

from undercroft.games.fight.enemies import ANYWHERE, RAISE, Attack, boss, quick

_CHARGE = Attack("run", 5, 8, effect="charge")
_LURE = Attack("chain", 3, 6, quick=True, effect="pull")

BOSSES = {
    "warden": boss(
        "W",
        30,
        50,
        [Attack("slam", 5), RAISE, Attack("lob", 4, ANYWHERE)],
        [Attack("burst", 6), RAISE, Attack("rows", 5), quick(4)],
        "zombie",
        "zombie",
    ),
    "minotaur": boss(
        "M",
        27,
        50,
        [_CHARGE, quick(3), Attack("lob", 4, ANYWHERE)],
        [_CHARGE, quick(4), Attack("lob", 5, ANYWHERE), Attack("cross", 6, 8), quick(4)],
        "zombie",
        "zombie",
    ),
    "hydra": boss(
        "H",
        45,
        100,
        [Attack("lob", 5, ANYWHERE), Attack("halo", 5, 3), quick(3), Attack("columns", 5)],
        [Attack("columns", 6), RAISE, quick(4), Attack("halo", 6, 3), Attack("slam", 7)],
        "ghost",
        "angler",
        "zombie",
    ),
    "siren": boss(
        "S",
        45,
        100,
        [_LURE, Attack("flood", 5), Attack("slam", 5)],
        [_LURE, Attack("flood", 7), quick(4), Attack("rows", 6), RAISE],
        "ghost",
        "snake-mage",
        "zombie",
    ),
    "lich": boss(
        "L",
        54,
        200,
        [RAISE, Attack("rows", 6), replace(_LURE, damage=4), Attack("columns", 6)],
        [Attack("checker", 7), RAISE, quick(4, "drain"), Attack("lob", 7, ANYWHERE), RAISE],
        "vampire",
        "lancer",
        "angler",
    ),
    "drake": boss(
        "D",
        54,
        200,
        [Attack("cone", 5, 3, effect="burn"), quick(4), Attack("lob", 5, ANYWHERE, effect="burn")],
        [
            Attack("halo", 6, 3, effect="burn"),
            quick(5),
            Attack("cone", 7, 4, effect="burn"),
            quick(5),
        ],
        "lancer",
        "vampire",
        "ghost",
    ),
}
