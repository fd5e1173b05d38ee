"""A command that stands for many steps, such as `explore`, carried out all at once."""

from collections.abc import Callable
from typing import Protocol

from undercroft.engine.events import Event
from undercroft.engine.game import Steps


class _Speaker(Protocol):
    messages: list[str]


def take_all(steps: Steps, apply: Callable[[str], list[Event]], world: _Speaker) -> list[Event]:
    """Take all the steps, and leave in the world all that they said, and why they stopped."""
    events, messages = [], []
    try:
        while True:
            events += apply(next(steps))
            messages += world.messages
    except StopIteration as stop:
        world.messages = [*messages, stop.value] if stop.value else messages
    return events
