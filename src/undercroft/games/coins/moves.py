"""The three things a player does: place a wall, step, and take one back."""

from undercroft.engine.commands import Refused
from undercroft.engine.events import YOU, Built, Event, Moved, Took
from undercroft.engine.text import counted
from undercroft.games.coins import race
from undercroft.games.coins.board import COIN, COINS_TO_WIN, MONSTER
from undercroft.games.coins.race import Position
from undercroft.games.coins.state import State
from undercroft.games.coins.tiles import ALL_TILES, POINT_OF, Tile, named, neighbours
from undercroft.games.coins.walls import refusal


def check_not_over(state: State) -> None:
    if state.phase == "over":
        raise Refused("The game is over.")


def check_wall(state: State, tile: Tile) -> None:
    check_not_over(state)
    if not state.walls_left:
        raise Refused("All your walls are placed: the race is on.")
    if reason := refusal(state.board, tile, state.walls_left):
        raise Refused(reason)


def place_wall(state: State, tile: Tile) -> None:
    check_wall(state, tile)
    state.walls.append(tile)
    left = state.walls_left
    then = f"{counted(left, 'wall')} left." if left else "The race is on, and you step first."
    state.messages = [f"You build a wall at {named(tile)}. {then}"]
    state.events = [Built(POINT_OF[tile])]


def take_step(state: State, direction: str) -> None:
    if state.phase != "race":
        check_not_over(state)
        raise Refused(f"Place {counted(state.walls_left, 'more wall')} before the race starts.")
    before, floor = state.position, state.floor
    tile = neighbours(before.player)[direction]
    if not tile & ALL_TILES:
        raise Refused("That is the edge of the board.")
    if not tile & floor:
        raise Refused("A wall is in the way.")
    after = race.step(floor, before, tile)
    state.history.append(after)
    state.events = _step_events(before, after)
    state.messages = _step_messages(before, after) if after.coins != before.coins else []


def undo(state: State) -> None:
    check_not_over(state)
    if state.history:
        state.history.pop()
        state.aided = True
        state.messages = ["You take back your step, and the monster takes back its own."]
    elif state.walls:
        state.messages = [f"You take back the wall at {named(state.walls.pop())}."]
    else:
        raise Refused("There is nothing to undo.")
    state.events = []


def _step_events(before: Position, after: Position) -> list[Event]:
    events: list[Event] = [Moved(YOU, POINT_OF[before.player], POINT_OF[after.player])]
    if after.score > before.score:
        events.append(Took(YOU, COIN, POINT_OF[after.player]))
    if after.monster != before.monster:
        events.append(Moved(MONSTER, POINT_OF[before.monster], POINT_OF[after.monster]))
    if after.monster_score > before.monster_score:
        events.append(Took(MONSTER, COIN, POINT_OF[after.monster]))
    return events


def _step_messages(before: Position, after: Position) -> list[str]:
    messages = []
    if after.score > before.score:
        messages.append(f"You take a coin, and have {after.score}.")
    if after.monster_score > before.monster_score:
        messages.append(
            f"The monster takes the coin at {named(after.monster)}, and has {after.monster_score}."
        )
    if not after.coins:
        verb = "win" if after.score >= COINS_TO_WIN else "lose"
        messages.append(f"You {verb}, {after.score} to {after.monster_score}.")
    return messages
