"""Reading a room file, and saying on which line it is wrong, and why."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from undercroft.engine.text import counted
from undercroft.games.dungeon.terrain import FLOOR, HERO_GLYPH
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import GRID, POINTS
from undercroft.games.tactics.files import details
from undercroft.games.tactics.files.typed_lines import KINDS, TypedLine, map_and_others
from undercroft.games.tactics.rooms.room import MOST_TURNS, RULES, Room, laid_out

_TURNS = re.compile(
    r"(?:clear(?: it)? in|\bturns? ?[:=]?) ?(-?[\d.]{0,9}\d)|(-?[\d.]{0,9}\d) ?(?:turn|move)s?\b",
    re.I,
)
_ABOUT = re.compile(r'[-*" ]*(@|[a-z-]+)(?: +at)?(?:[ (]+(\d+)[ ,]+(\d+)\)?(?! *hp))?(.*)', re.I)
_YOU = (HERO_GLYPH, "you", "hero", "weapon", "item", "items", "belt", "boon", "boons")


def read_room(text: str) -> Room:
    """Or a ValueError that names the line and the cause."""
    rows, others = map_and_others(text)
    fight = _drawn(rows)
    turns: list[int] = []
    said: list[tuple[TypedLine, Enemy | None, str]] = []
    for line in others:
        with _blaming(line):
            if line.text.startswith(("#", "//")):
                continue
            if found := _TURNS.search(re.sub(r"rests \d+", "", line.text)):
                turns.append(_turns(found[1] or found[2], turns))
            if about := _about(fight, line.text, [enemy for _, enemy, _ in said if enemy]):
                said.append((line, *about))
    if not turns:
        raise rows[0].fault("the turns are not given. Add a line such as: Clear it in 3")
    # Ground comes first, since water under anyone carries a blow that another has aimed.
    for step in (details.lay_ground, details.apply):
        for line, enemy, words in said:
            with _blaming(line):
                step(fight, enemy, words)
    listed = [enemy for _, enemy, _ in said if enemy]
    fight.enemies = listed + [enemy for enemy in fight.enemies if enemy not in listed]
    for number, enemy in enumerate(fight.enemies, 1):
        enemy.id = number
    return Room(fight, turns[0])


@contextmanager
def _blaming(line: TypedLine) -> Iterator[None]:
    try:
        yield
    except ValueError as cause:
        raise line.fault(str(cause)) from cause


def _drawn(rows: list[TypedLine]) -> Fight:
    you: list[int] = []
    pack: list[tuple[int, str]] = []
    for y, row in enumerate(rows, 1):
        you += [GRID.tile(x, y) for x, glyph in enumerate(row.text, 1) if glyph == HERO_GLYPH]
        pack += [(GRID.tile(x, y), KINDS[g]) for x, g in enumerate(row.text, 1) if g in KINDS]
        if len(you) > 1:
            raise row.fault(f"there is a second {HERO_GLYPH}; a room has one.")
        if len(pack) > RULES.most_enemies:
            raise row.fault(f"a room holds at most {RULES.most_enemies} enemies.")
    if not pack:
        raise rows[-1].fault("there is no enemy; draw one by its letter, such as z for a zombie.")
    ground = [re.sub("[@A-Za-z]", chr(FLOOR), row.text) for row in rows]
    return laid_out(ground, you[0], pack)


def _turns(digits: str, earlier: list[int]) -> int:
    turns = details.number(digits, "turns", 1, MOST_TURNS)
    if earlier and turns != earlier[0]:
        raise ValueError(
            f"an earlier line gives {counted(earlier[0], 'turn')}, and this one {turns}."
        )
    return turns


def _about(fight: Fight, text: str, listed: list[Enemy]) -> tuple[Enemy | None, str] | None:
    """The enemy that a line is about, or None for you, and what it says. Other words are passed."""
    found = _ABOUT.fullmatch(text)
    if not found:
        return None
    name, x, y, rest = found.groups()
    words, has_colon = rest.strip(' :=,;"').lower(), rest.lstrip().startswith((":", "="))
    kind = KINDS.get(name) or KINDS.get(name.swapcase()) or name.lower()
    if kind in _YOU and (has_colon or details.names_gear(words)):
        return None, words
    if kind in RULES.enemies and (has_colon or details.describes_enemy(words)):
        return _enemy(fight, kind, (int(x[:9]), int(y[:9])) if x else None, listed), words
    if details.is_all_gear(text.lower()):
        return None, text.lower()
    if details.describes_enemy(text.lower()) or (has_colon and details.is_all_gear(words)):
        raise ValueError("begin this line with 'you', or with an enemy's name, such as 'zombie'.")
    return None


def _enemy(fight: Fight, kind: str, at: tuple[int, int] | None, listed: list[Enemy]) -> Enemy:
    """Without a place, it is the next of its kind, in reading order."""
    found = [e for e in fight.enemies if e.kind == kind and at in (None, POINTS[e.tile])]
    if not found:
        place = " at {} {}; columns and rows count from 1".format(*at) if at else " on the map"
        raise ValueError(f"there is no {kind}{place}.")
    if all(enemy in listed for enemy in found):
        raise ValueError(f"that {kind} has a line already; put all about it on one.")
    return next(enemy for enemy in found if enemy not in listed)
