"""What a line of a room file can say about you or an enemy, such as `hp 2, aims down`."""

import re
from collections.abc import Iterator

from undercroft.engine.text import quoted
from undercroft.games.fight.items import BELT_SLOTS
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.state.powers import Powers
from undercroft.games.fight.terrain import (
    FIRE,
    GRID,
    MINE,
    OIL,
    PIT,
    POINTS,
    SPIKES,
    TERRAIN_NAMES,
    WATER,
    heading,
)
from undercroft.games.tactics.files.aims import AIMS, AT_YOU, marks_for
from undercroft.games.tactics.rooms.room import HEROES, MOST_TURNS, RULES, ground_of, lay

_GROUNDS = {TERRAIN_NAMES[cell]: cell for cell in (SPIKES, WATER, OIL, FIRE, PIT, MINE)}
_NUMBER = r"[ :=]{0,3}(-?[\d.]{0,9}\d)"
_ON = rf"(?:on|in|over) (?:a |the )?({'|'.join(_GROUNDS)})"
_GEAR = rf"({'|'.join([*HEROES, *RULES.weapons, *RULES.items, *RULES.boons])})"
_MOVES = "|".join(rules.signature.name for rules in HEROES.values())
_MOST_BLOWS = max(rules.signature.blows for rules in HEROES.values())
_ABOUT_YOU = {
    "recharge": f"(?:{_MOVES}) in{_NUMBER}",
    "might": f"might{_NUMBER}",
    "gear": _GEAR,
    "ground": _ON,
}
_ABOUT_ENEMY = {
    "hp": rf"hp{_NUMBER}|{_NUMBER} ?hp",
    "faces": rf"fac(?:es|ing)[ :=]+({'|'.join(GRID.steps)})",
    "aims": rf"aim(?:s|ing)[ :=]+({'|'.join(AIMS)})",
    "marks": r"marks((?:[ ,;:()]+\d{1,9}[ ,]+\d{1,9}\b)+)",
    "rests": f"rests{_NUMBER}(?: turns?)?",
    "attack": f"attack{_NUMBER}",
    "ground": _ON,
}
_BETWEEN = re.compile(r'(?:[ ,;.()"]|\b(?:and|an?|the|has|have|with)\b)*')
_FOR_YOU = "a hero, a weapon, an item, a boon, 'shove in 1' or 'on water'"
_FOR_ENEMY = "'hp 2', 'aims down', 'aims at you', 'faces left', 'rests 1' or 'on water'"


def names_gear(words: str) -> bool:
    return bool(re.search(rf"\b{_GEAR}\b|{_ABOUT_YOU['recharge']}", words))


def is_all_gear(words: str) -> bool:
    return names_gear(words) and bool(_BETWEEN.fullmatch(re.sub(_GEAR, "", words)))


def describes_enemy(words: str) -> bool:
    return any(re.search(form, words) for form in _ABOUT_ENEMY.values() if form != _ON)


def number(digits: str, what: str, least: int, most: int) -> int:
    if not (re.fullmatch("[0-9]{1,9}", digits) and least <= int(digits) <= most):
        raise ValueError(f"{what} must be from {least} to {most}, not {quoted(digits)}.")
    return int(digits)


def lay_ground(fight: Fight, enemy: Enemy | None, words: str) -> None:
    """Its letter hides the ground that a creature stands on."""
    for cell in (_GROUNDS[value] for name, value in _details(enemy, words) if name == "ground"):
        if cell == PIT and not (enemy and enemy.breed.flies):
            raise ValueError("only what flies can be over a pit.")
        rows, (x, y) = ground_of(fight), POINTS[(enemy or fight.hero).tile - fight.arena.corner]
        rows[y] = rows[y][:x] + chr(cell) + rows[y][x + 1 :]
        lay(fight, rows)


def apply(fight: Fight, enemy: Enemy | None, words: str) -> None:
    details = _details(enemy, words)
    if enemy is None:
        for name, value in details:
            _give_you(fight, name, value)
        return
    # Which attack it makes must be known before it is aimed.
    for name, value in sorted(details, key=lambda detail: detail[0] in ("aims", "marks")):
        _give_enemy(fight, enemy, name, value)
    if enemy.marks and enemy.rest:
        raise ValueError(f"the {enemy.kind} cannot rest and aim a blow at once.")


def _details(enemy: Enemy | None, words: str) -> Iterator[tuple[str, str]]:
    forms = _ABOUT_ENEMY if enemy else _ABOUT_YOU
    while words := _BETWEEN.sub("", words, count=1):
        for name, form in forms.items():
            if found := re.match(rf"(?:{form})(?![\w-])", words):
                yield name, next(filter(None, found.groups()))
                words = words[found.end() :]
                break
        else:
            known = _FOR_ENEMY if enemy else _FOR_YOU
            raise ValueError(f"{quoted(words.split(',')[0])} is not understood. Give {known}.")


def _give_you(fight: Fight, name: str, value: str) -> None:
    hero = fight.hero
    if name == "recharge":
        fight.shove_in = number(value, "the blows to land", 0, _MOST_BLOWS)
    elif name == "might":
        fight.might = number(value, "might", 0, RULES.most_might)
    elif value in HEROES:
        fight.rules = HEROES[value]
    elif value in RULES.weapons:
        hero.weapon = value
    elif value in RULES.boons:
        hero.powers = Powers(RULES, (*hero.powers.boons, value))
        fight.guard = hero.powers.guard
    elif value in RULES.items:
        hero.belt += (value,)
        if len(hero.belt) > BELT_SLOTS:
            raise ValueError(f"the belt holds at most {BELT_SLOTS} items.")


def _give_enemy(fight: Fight, enemy: Enemy, name: str, value: str) -> None:
    breed, kind = enemy.breed, enemy.kind
    if name == "hp":
        enemy.hp = number(value, f"the {kind}'s hp", 1, breed.hp)
    elif name == "rests":
        enemy.rest = number(value, "the turns of rest", 0, MOST_TURNS)
    elif name == "attack":
        enemy.beat = number(value, f"the {kind}'s attack", 1, len(breed.cycle)) - 1
    elif name == "faces":
        if not breed.shield:
            raise ValueError(f"the {kind} has no shield to face with. To wind up, it aims {value}.")
        enemy.facing = GRID.steps[value]
    elif name in ("aims", "marks"):
        _wind_up(fight, enemy, value)


def _wind_up(fight: Fight, enemy: Enemy, aim: str) -> None:
    if enemy.attack.quick:
        raise ValueError(f"the {enemy.kind} strikes at once, and winds up no blow.")
    if aim in AIMS:
        enemy.marks = marks_for(fight, enemy, aim)
    else:
        numbers = [number(n, "a column or row", 1, GRID.height) for n in re.findall(r"\d+", aim)]
        enemy.marks = tuple(dict.fromkeys(map(GRID.tile, numbers[::2], numbers[1::2])))
    if not enemy.marks:
        where = "where you stand" if aim == AT_YOU else f"the next tile {aim}"
        raise ValueError(f"the {enemy.kind}'s blow cannot reach {where}.")
    if not set(enemy.marks) <= fight.arena.air - {enemy.tile}:
        raise ValueError("a marked tile is off the room, or is a pillar or the enemy's own.")
    if enemy.attack.effect == "charge":
        enemy.facing = heading(enemy.tile, enemy.marks[0])
