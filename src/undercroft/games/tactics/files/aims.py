"""A wound-up blow in a word or two: which way it is aimed."""

from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import GRID
from undercroft.games.fight.turns.shapes import covered

AT_YOU = "at you"
AIMS = (AT_YOU, *GRID.steps)


def marks_for(fight: Fight, enemy: Enemy, aim: str) -> tuple[int, ...]:
    """The tiles that it would mark if you stood on the next tile that way. There may be none."""
    target = fight.hero.tile if aim == AT_YOU else enemy.tile + GRID.steps[aim]
    if enemy.attack.quick or target not in fight.arena.air:
        return ()
    return covered(fight.arena, enemy.attack, enemy.tile, target)


def aim_of(fight: Fight, enemy: Enemy) -> str | None:
    """None for a blow that was aimed from or at somewhere else."""
    for aim in AIMS:
        marks = marks_for(fight, enemy, aim)
        # What is summoned rises on the first tile.
        rises_alike = enemy.attack.effect != "summon" or marks[:1] == enemy.marks[:1]
        if {*marks} == {*enemy.marks} and rises_alike:
            return aim
    return None
