"""The ladder's rooms after the lessons: eight to a chapter, from the easiest up."""

from undercroft.engine.dice import Dice
from undercroft.games.tactics.dealing.dealer import Dealt, deal
from undercroft.games.tactics.dealing.taste import has_payoff, is_compact, plot_of
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.ladder.topics import TOPICS, Topic
from undercroft.games.tactics.rooms.story import Story
from undercroft.games.tactics.rooms.themes import theme_of

_ROOMS = 8
_LONGEST, _HARDEST = 4, 1450
# These come before the ideas that make a payoff, or need none.
_PLAIN = ("stagger", "dodge", "waiting", "shield")

_HEAD = '''\
# ruff: noqa: E501
"""Each chapter's rooms, as files with / between lines. `scripts/find-rooms ladder` prints this."""

ROOMS = {'''


def main() -> None:
    chapters: dict[str, list[Dealt]] = {key: [] for key in TOPICS}
    for found in deal(Dice.seeded("ladder"), _suits):
        for key, topic in TOPICS.items():
            if theme_of(found.story) in topic.themes and _has_place(found, chapters[key], topic):
                chapters[key].append(found)
        if all(len(rooms) == _ROOMS for rooms in chapters.values()):
            break
    print(_HEAD)
    for key, rooms in chapters.items():
        print(f'    "{key}": (')
        for found in sorted(rooms, key=lambda found: found.rating):
            print('        "{}",'.format(written(found.room).replace("\n", "/")))
        print("    ),")
    print("}")


def _suits(story: Story) -> bool:
    pleases = is_compact(story) and (has_payoff(story) or theme_of(story) in _PLAIN)
    return pleases and len(story) <= _LONGEST


def _has_place(found: Dealt, rooms: list[Dealt], topic: Topic) -> bool:
    """A chapter has each of its themes, and few rooms of one plot."""
    alike = [room for room in rooms if theme_of(room.story) == theme_of(found.story)]
    twins = [room for room in rooms if plot_of(room.story) == plot_of(found.story)]
    fits = len(rooms) < _ROOMS and len(alike) <= _ROOMS // len(topic.themes) and len(twins) < 3
    return fits and found.rating <= _HARDEST
