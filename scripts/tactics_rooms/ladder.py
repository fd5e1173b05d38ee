"""The ladder's rooms after the lessons: eight to a chapter, from the easiest up."""

from functools import partial
from itertools import cycle, islice

from undercroft.engine.dice import Dice
from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.fight.terrain import OIL, PILLAR, PIT, WATER
from undercroft.games.tactics.dealing.dealer import Dealt, Wish, deal
from undercroft.games.tactics.dealing.drafts import Draft
from undercroft.games.tactics.dealing.taste import has_payoff, is_compact, plot_of
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.ladder.topics import TOPICS
from undercroft.games.tactics.rooms.room import RULES, WEAPON
from undercroft.games.tactics.rooms.story import Story
from undercroft.games.tactics.rooms.themes import THEMES

_ROOMS = 8
_LONGEST, _HARDEST = 4, 1450
# These come before the ideas that make a payoff, or need none.
_PLAIN = ("stagger", "dodge", "waiting", "wall", "shield")
_TERRAIN = {"pit": PIT, "water": WATER, "fire": OIL}
_ENEMY = {"shield": "knight", "charge": "boar"}

_HEAD = '''\
# ruff: noqa: E501
"""Each chapter's rooms, as files with / between lines. `scripts/find-rooms ladder` prints this."""

ROOMS = {'''


def main() -> None:
    print(_HEAD)
    for key, topic in TOPICS.items():
        print(f'    "{key}": (')
        for found in sorted(chapter(topic.themes), key=lambda found: found.rating):
            print('        "{}",'.format(written(found.room).replace("\n", "/")))
        print("    ),")
    print("}")


def chapter(themes: tuple[str, ...]) -> list[Dealt]:
    """At most two rooms have one plot."""
    wishes = {t: Wish(partial(_allows, t), partial(_likes, t), THEMES[t].shows) for t in themes}
    dealers = [(THEMES[t], deal(Dice.seeded("ladder", t), wishes[t])) for t in themes]
    rooms: list[Dealt] = []
    for theme, dealer in islice(cycle(dealers), _ROOMS):
        plots = [plot_of(room.story) for room in rooms]
        new = (found for found in dealer if plots.count(plot_of(found.story)) < 2)
        rooms.append(next(f for f in new if theme.shows(f.story) and f.rating <= _HARDEST))
    return rooms


def _allows(theme: str, draft: Draft) -> bool:
    """It has what the theme needs, and no other weapon, item or terrain."""
    weapon = theme if theme in RULES.weapons else WEAPON
    terrain = {*draft.ground.values()} - {FLOOR, PILLAR}
    return (
        (draft.weapon, draft.belt) == (weapon, (theme,) * (theme in RULES.items))
        and terrain == {_TERRAIN.get(theme)} - {None}
        and _ENEMY.get(theme) in (None, *(kind for kind, _ in draft.pack.values()))
    )


def _likes(theme: str, story: Story) -> bool:
    return len(story) <= _LONGEST and is_compact(story) and (theme in _PLAIN or has_payoff(story))
