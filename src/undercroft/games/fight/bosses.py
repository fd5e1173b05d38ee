"""The bosses of Delve's rules 2. Three are those of rules 1, with less HP."""

from msgspec.structs import replace

from undercroft.games.fight.enemies import ANYWHERE, RAISE, Attack, boss, quick

_CHARGE = Attack("run", 5, 8, effect="charge")
_LURE = Attack("chain", 3, 6, quick=True, effect="pull")

BOSSES = {
    "warden": boss(
        "W",
        24,
        50,
        [Attack("slam", 5), RAISE, Attack("lob", 4, ANYWHERE)],
        [Attack("burst", 6), RAISE, Attack("rows", 5), quick(4)],
    ),
    "minotaur": replace(
        boss(
            "M",
            26,
            50,
            [_CHARGE, quick(3), Attack("cross", 4, 8)],
            [_CHARGE, quick(4), Attack("lob", 5, ANYWHERE), Attack("cross", 6, 8), quick(4)],
        ),
        moves="aim",
    ),
    "hydra": boss(
        "H",
        33,
        100,
        [Attack("lob", 5, ANYWHERE), Attack("halo", 5, 3), quick(3), Attack("columns", 5)],
        [Attack("columns", 6), RAISE, quick(4), Attack("halo", 6, 3), Attack("slam", 7)],
    ),
    "siren": boss(
        "S",
        33,
        100,
        [_LURE, Attack("flood", 5), Attack("slam", 5)],
        [_LURE, Attack("flood", 7), quick(4), Attack("rows", 6), RAISE],
    ),
    "lich": boss(
        "L",
        39,
        200,
        [RAISE, Attack("rows", 6), replace(_LURE, damage=4), Attack("columns", 6)],
        [Attack("checker", 7), RAISE, quick(4, "drain"), Attack("lob", 7, ANYWHERE), RAISE],
    ),
    "drake": boss(
        "D",
        42,
        200,
        [Attack("cone", 5, 3, effect="burn"), quick(4), Attack("lob", 5, ANYWHERE, effect="burn")],
        [
            Attack("halo", 6, 3, effect="burn"),
            quick(5),
            Attack("cone", 7, 4, effect="burn"),
            quick(5),
        ],
    ),
}
