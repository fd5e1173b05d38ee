"""Cheap tricks, each played on Delve's `normal` by a bot that is `middling` in all else.

python -m benchmarks.delve_tricks FIRST_SEED RUNS [NAMES]

A name is a trick, a family of boons to prefer, or a weapon or boon to have from the start. The runs
take each hero in turn. Each trick is set beside `middling` on the same seeds, as a row of a table.
"""

import sys
from functools import partial
from math import sqrt

from undercroft.bots.delve import TURN_LIMIT, Middling
from undercroft.bots.delve.reckless import by_eagerness
from undercroft.engine.frame import Frame, figure
from undercroft.engine.grid import DIRECTIONS
from undercroft.games.delve.entry import ENTRY
from undercroft.games.delve.game import Delve
from undercroft.games.delve.roaming.loot import gain_boon
from undercroft.games.delve.versions import newest_ruleset, ruleset_in
from undercroft.games.fight.signatures import SIGNATURES
from undercroft.games.fight.turns.turn import meaning

RULESET = newest_ruleset()
HEROES = [*SIGNATURES]
FAMILIES = [family for family in dict.fromkeys(RULESET.families.values()) if family not in HEROES]


class StandStill(Middling):
    """Strikes what comes beside it, moves only if waiting would hurt, and has boons to suit."""

    def fight(self, frame: Frame) -> str:
        enemies = [(other.x - frame.you[0], other.y - frame.you[1]) for other in frame.others]
        strikes = [way for way, step in DIRECTIONS.items() if step in enemies]
        return max([*strikes, "wait", *by_eagerness(frame)], key=frame.forecast.__getitem__)

    def boon(self, frame: Frame, kinds: list[str]) -> str:
        suits = [k for k in kinds if ruleset_in(frame).boons[k].when in ("wait", "struck")]
        return super().boon(frame, suits or kinds)


class AlwaysSignature(Middling):
    """Makes its own move whenever that costs no more than any other."""

    def fight(self, frame: Frame) -> str:
        best = max(frame.forecast.values())
        own = [m for m, hp in frame.forecast.items() if meaning(m)[0] == "signature" and hp == best]
        return own[0] if own else super().fight(frame)


class Stall(Middling):
    """Keeps out of harm's way, and lets friendly fire and the collapse do the work."""

    def fight(self, frame: Frame) -> str:
        if frame.status["collapse_in"] == 0 and figure(frame, "hp") < 10:
            return super().fight(frame)
        return max(reversed(by_eagerness(frame)), key=frame.forecast.__getitem__)


class SafeStairs(Middling):
    """Takes every rest, and no lair."""

    def stairs(self, frame: Frame, kinds: list[str]) -> str:
        ways = ruleset_in(frame).stairs
        return max(kinds, key=lambda kind: (ways[kind].heals, -ways[kind].more_enemies))


class OneFamily(Middling):
    def __init__(self, family: str) -> None:
        self.family = family

    def boon(self, frame: Frame, kinds: list[str]) -> str:
        kin = [kind for kind in kinds if ruleset_in(frame).families[kind] == self.family]
        return super().boon(frame, kin or kinds)


class OneWeapon(Middling):
    def __init__(self, weapon: str) -> None:
        self.weapons = (weapon, *Middling.weapons)


class OneBoon(Middling):
    """It has its boon from the start, in place of the first that it would choose."""

    def __call__(self, frame: Frame) -> str:
        is_first = frame.status["choosing"] == "boon" and frame.status["depth"] == 1
        return "skip" if is_first else super().__call__(frame)


TRICKS = {
    "stand-still": StandStill,
    "always-signature": AlwaysSignature,
    "stall": Stall,
    "safe-stairs": SafeStairs,
    **{f"{family}-boons": partial(OneFamily, family) for family in FAMILIES},
}
PLAYERS = {
    "middling": Middling,
    **TRICKS,
    **{weapon: partial(OneWeapon, weapon) for weapon in RULESET.weapons},
    **dict.fromkeys(RULESET.families, OneBoon),
}


def play(name: str, seed: int) -> Delve:
    own = RULESET.families.get(name)
    hero = own if own in HEROES else HEROES[seed % len(HEROES)]
    game, bot = Delve(ENTRY.setup(str(seed), {"hero": hero})), PLAYERS[name]()
    if name in RULESET.weapons:
        game.world.hero.weapon = name
    if name in RULESET.families:
        gain_boon(game.world, name)
    while not game.outcome and game.world.turn < TURN_LIMIT:
        game.apply(bot(game.frame()))
    return game


def change(wins: list[bool], usual: list[bool]) -> str:
    """In points, with Agresti and Min's 95% interval for paired results."""
    pairs = list(zip(wins, usual, strict=True))
    gained, lost = pairs.count((True, False)), pairs.count((False, True))
    runs = len(pairs) + 2
    middle = (gained - lost) / runs
    margin = 1.96 * sqrt(gained + lost + 1 - runs * middle**2) / runs
    low, high = max(-1, middle - margin), min(1, middle + margin)
    return f"{100 * (gained - lost) / len(pairs):+.0f} ({100 * low:+.0f} to {100 * high:+.0f})"


def main(first: str, runs: str, *names: str) -> None:
    seeds = range(int(first), int(first) + int(runs))

    def wins(name: str) -> list[bool]:
        return [play(name, seed).outcome == "won" for seed in seeds]

    usual = wins("middling")
    print(f"| Trick | Wins of {runs} | By hero: {', '.join(HEROES)} | Points more |\n{'|---' * 4}|")
    for name in ("middling", *(names or TRICKS)):
        won = usual if name == "middling" else wins(name)
        heroes = [seed % len(HEROES) for seed, has in zip(seeds, won, strict=True) if has]
        by_hero = ", ".join(str(heroes.count(n)) for n in range(len(HEROES)))
        print(f"| `{name}` | {sum(won)} | {by_hero} | {change(won, usual)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
