"""Dungeon Crawler's items, listed below the arena so that it stays in view."""

from collections.abc import Callable
from functools import partial

from undercroft.engine.frame import Slot, figure
from undercroft.terminal.games.crawler.view import below_arena
from undercroft.terminal.play.page import PlayPage
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice, Choices


class ItemList:
    """Items to choose from. `verb` says what a digit does."""

    def __init__(self, play: PlayPage, title: str, verb: str, choices: list[Choice]) -> None:
        self._play, self._title, self._verb = play, title, verb
        self.choices = Choices(choices)

    def paint(self, canvas: Canvas) -> None:
        room = below_arena(canvas, self._play.run.frame, 4)
        room.put(2, 0, f" {self._title} ", "accent")
        self.choices.paint(room.part(0, 1))

    def key_hints(self) -> list[tuple[str, str]]:
        return [("digit", self._verb), ("↑↓", "select"), ("Enter", "choose")]


def backpack_list(play: PlayPage) -> ItemList:
    return ItemList(play, "Backpack: using an item takes the turn", "use", _carried(play, "use"))


def offer_list(play: PlayPage, show: Callable[[ItemList], object]) -> ItemList:
    """The choice between levels. With a full backpack it goes on to `show` a second one."""
    frame = play.run.frame

    def take(item: Slot) -> None:
        if (command := f"choose {item.number}") in frame.legal:
            play.send(command)
        else:
            title = f"Your backpack is full. What makes way for the {item.name.lower()}?"
            show(ItemList(play, title, "give up", _carried(play, command)))

    choices = [_choice(item, partial(take, item)) for item in frame.offers]
    title = f"Level {figure(frame, 'level')} complete! Take an item"
    return ItemList(play, title, "take", [*choices, Choice("0  Skip", partial(play.send, "skip"))])


def _carried(play: PlayPage, verb: str) -> list[Choice]:
    carried = play.run.frame.inventory
    return [_choice(item, partial(play.send, f"{verb} {item.number}")) for item in carried]


def _choice(item: Slot, act: Callable[[], object]) -> Choice:
    return Choice(f"{item.number}  {item.name}", act, item.effect)
