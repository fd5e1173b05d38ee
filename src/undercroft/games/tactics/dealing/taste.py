"""What tells a room with an idea from one of trial and error.

A person solves a room backward: they see a finish, and look for the way to bring it about. That
needs a finish worth seeing, and enemies who are nearly in their places already.
"""

from undercroft.engine.events import YOU, Affected, Died, Hurt, Landed, Marked, Moved
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.rooms.story import Story, Turn


def is_pleasing(story: Story) -> bool:
    return has_payoff(story) and is_compact(story)


def has_payoff(story: Story) -> bool:
    """In one of the last two turns, two enemies die, or one dies of more than a plain blow."""
    return any(len(killers := _killers(each)) > 1 or {*killers} - {YOU} for each in story[-2:])


def is_compact(story: Story) -> bool:
    """The enemies walk a step each at most, between them, and just one turn may be only walking."""
    steps = sum(step.who != YOU for each in story for step in each.all(Moved))
    events = (Hurt, Died, Marked, Landed)
    quiet = sum(not any(isinstance(e, events) for e in each.events) for each in story)
    return steps <= len(story[0].before.enemies) and quiet <= 1


def plot_of(story: Story) -> tuple[object, ...]:
    """Alike for two rooms that are the same trick: each turn's kind of move, and what kills."""
    return tuple((turn.meaning(each.move)[0], *sorted({*_killers(each)})) for each in story)


def _killers(each: Turn) -> list[str]:
    """For each death, what dealt it. One that dies of its own blow is its own killer."""
    by = {wound.at: wound.by for wound in each.all(Hurt)}
    by |= {fall.at: "pit" for fall in each.all(Affected) if fall.how == "fell"}
    return [by.get(death.at, death.who) for death in each.all(Died)]
