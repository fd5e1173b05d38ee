"""Delve's targets, measured on bots, for any rules and hero.

python -m benchmarks.delve_targets FIRST_SEED RUNS [--rules N] [--hero NAME]

Without a hero, the runs take each in turn.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from statistics import mean, median

from benchmarks.delve_runs import Fought, Played, played
from undercroft.bots import Bot
from undercroft.bots.delve import Careful, Middling, Simple
from undercroft.engine.dice import Dice
from undercroft.games.delve.making.fairness import is_fair
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.versions import VERSIONS
from undercroft.games.fight.search import careful_move
from undercroft.games.fight.state.fight import Fight, opening
from undercroft.games.fight.state.powers import Powers
from undercroft.games.fight.terrain import gap
from undercroft.games.tactics.rooms.room import ground_of

POSITIONS = 300  # for each boon
EXHAUSTIVE = 100_000  # moves
LOW_HP = 3
# These powers make no claim to change a fight.
BETWEEN_FIGHTS = ("max_hp", "food_healing", "gold_percent")

Row = tuple[str, str, str]


def share(truths: Iterable[object]) -> str:
    counted = Counter(map(bool, truths))
    return f"{counted[True] / counted.total():.0%}" if counted else "-"


def fights_of(runs: Iterable[Played]) -> list[Fought]:
    return [fight for run in runs for fight in run.fights]


def shape(runs: list[Played], simple: list[Played]) -> Iterator[Row]:
    wins, fights = [run for run in runs if run.won], fights_of(runs)
    turns = mean(sum(len(f.turns) for f in run.fights) for run in wins) if wins else 0
    count = mean(len(run.fights) for run in wins) if wins else 0
    yield "Fight turns in a win", f"{turns:.0f}, in {count:.0f} fights", "At most 220"
    unhurt = share(not f.attempt.hp_lost for f in fights_of(simple) if f.depth <= 3)
    yield "Fights on levels 1-3 in which `simple` is unhurt", unhurt, "Under 40%"
    last = share(len(now.enemies) == 1 for f in fights for now in f.turns)
    yield "Fight turns against one last enemy", last, "At most 18%"
    # Counted from the tile inside it.
    near = share(gap(now.hero.tile, f.doorway) <= 3 for f in fights for now in f.turns)
    yield "Fight turns within two steps of the doorway", near, "At most 55%"


def fairness(runs: list[Played]) -> Iterator[Row]:
    def first_kit(rules: Ruleset, start: Fight, tile: int) -> Fight:
        pack = [(enemy.tile, enemy.kind) for enemy in start.enemies]
        return opening(rules, start.arena.corner, ground_of(start), rules.new_hero(tile), pack)

    fights = [(run.world.rules, fight) for run in runs for fight in run.fights]
    kitted = [first_kit(rules, f.opening, tile) for rules, f in fights for tile in f.entries]
    yield "Fair openings, with the first kit", share(is_fair(f, EXHAUSTIVE) for f in kitted), "All"
    yield "The same with real gear", share(is_fair(f.opening, EXHAUSTIVE) for _, f in fights), "95%"


def builds(runs: list[Played]) -> Iterator[Row]:
    held = [{*run.world.hero.powers.boons} for run in runs if run.won]
    if len(held) > 1:
        counts = f"{mean(map(len, held)):.1f} of {len(runs[0].world.rules.boons)}"
        yield "Boons that a winner holds", f"{counts}; at most {max(map(len, held))}", "At most 9"
        same = mean(2 * len(a & b) / (len(a) + len(b)) for a, b in combinations(held, 2))
        yield "Boons that two winners share", f"{same:.0%}", "At most 35%"


def boon_effects(runs: list[Played]) -> dict[str, float]:
    """For each boon, the share of positions in which it alone changes the careful bot's move."""

    def move_with(position: Fight, *boons: str) -> str:
        fight = position.copy()
        fight.hero.powers = Powers(fight.rules, boons)
        fight.guard, fight.might = fight.hero.powers.guard * (not fight.scratched), 0
        return careful_move(fight)

    positions = [now for fight in fights_of(runs) for now in fight.turns]
    Dice.seeded("positions").shuffle(positions)
    plain: dict[int, str] = {}
    effects = {}
    for kind, boon in {k: b for run in runs for k, b in run.world.rules.boons.items()}.items():
        if boon.power not in BETWEEN_FIGHTS and boon.when != "flawless":
            some = [now for now in positions if kind in now.rules.boons][:POSITIONS]
            plain |= {id(now): move_with(now) for now in some if id(now) not in plain}
            effects[kind] = mean(move_with(now, kind) != plain[id(now)] for now in some)
    return dict(sorted(effects.items(), key=lambda each: each[1]))


def boons(runs: list[Played]) -> Iterator[Row]:
    effects = boon_effects(runs)
    least = ", ".join(f"{kind} {effect:.1%}" for kind, effect in [*effects.items()][:3])
    result = f"{median(effects.values()):.0%} at the median; least: {least}"
    yield "Positions where one boon changes the best move", result, "8%, and none under 2%"


def deaths(runs: list[Played]) -> Iterator[Row]:
    last = [run.fights[-1].opening for run in runs if not run.won]
    low, boss = (each.hero.hp <= LOW_HP for each in last), (e.enemies[0].breed.boss for e in last)
    yield "Its deaths that began the fight with 3 HP or less", share(low), "Under 25%"
    yield "Its deaths in a boss's fight", share(boss), "35-60%"


def by_hero(runs: list[Played]) -> Iterator[Row]:
    heroes = dict.fromkeys(run.world.rules.hero for run in runs)
    wins = [f"{h} {share(run.won for run in runs if run.world.rules.hero == h)}" for h in heroes]
    yield "Its wins by hero", ", ".join(wins), "Within 15 points"


def rows(seeds: range, rules: int, heroes: list[str | None]) -> Iterator[Row]:
    def runs(player: Callable[[], Bot], difficulty: str = "normal") -> list[Played]:
        chosen = {"rules": rules, "difficulty": difficulty}
        return [played(n, chosen | {"hero": heroes[n % len(heroes)]}, player) for n in seeds]

    middling, simple = runs(Middling), runs(Simple)
    yield from (*shape(middling, simple), *fairness(middling), *builds(middling), *boons(middling))
    wins = [runs(Middling, "easy"), middling, runs(Middling, "hard"), runs(Middling, "expert")]
    won = ", ".join(share(run.won for run in each) for each in wins)
    yield "`middling` wins, easy to expert", won, "80-95%, 40-60%, 15-30%, under 10%"
    yield from (*deaths(middling), *by_hero(middling))
    yield "`simple` wins", share(run.won for run in simple), "Under 10%"
    yield "`careful` wins", share(run.won for run in runs(Careful)), "75-95%"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("runs", type=int)
    parser.add_argument("--rules", type=int, choices=VERSIONS, default=max(VERSIONS))
    parser.add_argument("--hero")
    given = parser.parse_args()
    known = [name for o in VERSIONS[given.rules].options if o.name == "hero" for name in o.choices]
    heroes = [given.hero] if given.hero or not known else [*known]
    print("| On `normal` | Measured | Target |\n|---|---|---|")
    for row in rows(range(given.first, given.first + given.runs), given.rules, heroes):
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
