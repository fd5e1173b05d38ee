"""Prints how often some bots solve the bank's rooms at one try, as a table for the manual."""

from collections.abc import Callable

from undercroft.engine.dice import Dice
from undercroft.games.fight.search import best_line
from undercroft.games.fight.state.fight import Fight
from undercroft.games.tactics.dealing.bands import BOUNDS, band
from undercroft.games.tactics.dealing.promises import obvious_move
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.rooms.solver import safe_moves

DAYDREAMS = 5
SLIPS = 20  # percent

# Given a position in which some move is safe, and the turns that are left.
Player = Callable[[Dice, Fight, int], str]


def greedy(dice: Dice, fight: Fight, turns: int) -> str:
    return str(obvious_move(fight))


def noisy(dice: Dice, fight: Fight, turns: int) -> str:
    """It looks two turns ahead as Delve's bots do, but at times takes any safe move."""
    safe, (best, *_) = safe_moves(fight), best_line(fight, min(2, turns), 5)[0]
    return dice.choice([*safe]) if dice.chance(SLIPS) or best not in safe else best


def dreamer(dice: Dice, fight: Fight, turns: int) -> str:
    """It imagines a few random lines, and follows one that clears the room. It weighs nothing."""
    safe = safe_moves(fight)
    for _ in range(DAYDREAMS):
        move = dice.choice([*safe])
        if solves(dice, Room(safe[move], turns - 1), lambda d, f, _: d.choice([*safe_moves(f)])):
            break
    return move


PLAYERS: dict[str, tuple[Player, int]] = {
    "Greedy": (greedy, 1),
    "Noisy": (noisy, 4),
    "Dreamer": (dreamer, 4),
}


def solves(dice: Dice, room: Room, player: Player) -> bool:
    fight = room.fight
    for turns in range(room.turns, 0, -1):
        if not (fight.enemies and (safe := safe_moves(fight))):
            break
        fight = safe[player(dice, fight, turns)]
    return not fight.enemies


def main() -> None:
    dice = Dice.seeded("bands")
    print("| Rating | Rooms |", " | ".join(PLAYERS), "|")
    print("|---" * (len(PLAYERS) + 2) + "|")
    for level, least in enumerate((0, *BOUNDS)):
        rooms = [read_room(each.text) for each in band(level)]
        shares = [
            sum(solves(dice, room, player) for room in rooms * tries) / (len(rooms) * tries)
            for player, tries in PLAYERS.values()
        ]
        name = f"from {least}" if least else f"under {BOUNDS[0]}"
        print(f"| {name} | {len(rooms)} |", " | ".join(f"{share:.0%}" for share in shares), "|")
