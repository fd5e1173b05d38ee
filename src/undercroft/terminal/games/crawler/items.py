"""Dungeon Crawler's items: using one, and choosing one between levels."""

from functools import partial

from undercroft.engine.frame import Slot, figure
from undercroft.terminal.canvas import Canvas
from undercroft.terminal.choices import Choice, Choices
from undercroft.terminal.games.crawler.view import below_arena
from undercroft.terminal.keyboard import Key
from undercroft.terminal.pages.dialogs import Question
from undercroft.terminal.pages.play import Play


def open_backpack(play: Play) -> None:
    if carried := play.run.frame.inventory:
        choices = [_choice(play, slot, f"use {slot.number}") for slot in carried]
        play.shell.open(Question(play.shell, "Backpack", "Using an item takes the turn.", choices))
    else:
        play.remark = "Your backpack is empty. You choose an item after each level.", "soft"


class Offer:
    """The choice between levels, below the finished arena."""

    def __init__(self, play: Play) -> None:
        self._play = play
        offers = [
            Choice(f"{slot.number}  {slot.name}", partial(self._take, slot), slot.effect)
            for slot in play.run.frame.offers
        ]
        self._choices = Choices([*offers, Choice("0  Skip", partial(play.send, "skip"))])

    def paint(self, canvas: Canvas) -> None:
        frame = self._play.run.frame
        room = below_arena(canvas, frame, 1 + len(self._choices.all))
        room.put(2, 0, f" Level {figure(frame, 'level')} complete! Take an item ", "prey")
        self._choices.paint(room.part(0, 1))

    def hints(self) -> list[tuple[str, str]]:
        return [("1 2", "take"), ("0", "skip"), ("↑↓", "select"), ("Enter", "choose")]

    def press(self, key: Key) -> None:
        self._choices.press(key)

    def _take(self, offer: Slot) -> None:
        play, command = self._play, f"choose {offer.number}"
        if command in play.run.frame.legal:
            play.send(command)
            return
        choices = [_choice(play, s, f"{command} {s.number}") for s in play.run.frame.inventory]
        text = f"What will you give up for the {offer.name.lower()}?"
        play.shell.open(Question(play.shell, "Your backpack is full", text, choices))


def _choice(play: Play, slot: Slot, command: str) -> Choice:
    return Choice(f"{slot.number}  {slot.name}", partial(play.send, command), slot.effect)
