"""Commands are short text. This reads them, and refuses the ones that make no sense."""

from undercroft.engine.grid import Grid, Point
from undercroft.engine.text import quoted

MAX_COMMAND = 200


class Refused(ValueError):  # a ValueError, so that one clause catches all bad input
    """A command was not carried out, and changed nothing. The message is for the player."""


def words(command: str) -> list[str]:
    """The words of a command, in lower case. There is at least one."""
    if len(command) > MAX_COMMAND:
        raise Refused(f"That command is too long; the limit is {MAX_COMMAND} characters.")
    found = command.lower().replace(",", " ").split()
    if not found:
        raise Refused("The command is empty.")
    return found


def number(word: str) -> int:
    if not (word.isascii() and word.removeprefix("-").isdigit()):
        raise Refused(f"{quoted(word)} is not a whole number.")
    return int(word)


def point(x: str, y: str, grid: Grid) -> Point:
    at = number(x), number(y)
    if not grid.contains(*at):
        raise Refused(
            f"That is off the map: x runs from 0 to {grid.width - 1}, y to {grid.height - 1}."
        )
    return at
