"""Rooms drawn as text, and a naive search that knows only the public API."""

from textwrap import dedent

import undercroft
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.rooms.solver import answers
from undercroft.games.tactics.rooms.story import story_of

# Wait for it, and strike: one answer, in 2.
WAITING = "Clear it in 2\n.....\n.@.z.\n.....\nzombie: hp 3"
# Staying or stepping right is under the charge.
CHARGE = "Clear it in 1\n.....\n_@..B\n.&...\nboar: hp 7, aims at you"


def room(text):
    """A / stands for the end of a line."""
    return read_room(dedent(text).replace("/", "\n"))


def scene(text):
    return undercroft.new_game("tactics", seed="scene", board=dedent(text).replace("/", "\n"))


def play(game, commands):
    for command in filter(None, commands.split(", ")):
        game.apply(command)
    return game


def status(game, *names):
    return tuple(game.frame().status[name] for name in names)


def story(text, moves):
    return story_of(room(text), tuple(moves.split(", ")))


def solve(game):
    """Plays the answer of the present room, and gives it."""
    (line,) = answers(game.state.room)
    play(game, ", ".join(line))
    return line


def naive_answers(text):
    """Every way to solve a room, by playing each sequence of legal moves in a new game."""
    found, lines = [], [()]
    while lines:
        line = lines.pop()
        game = play(undercroft.new_game("tactics", seed="naive", board=text), ", ".join(line))
        if game.outcome == "won":
            found.append(line)
        moves = [move for move in game.legal_commands() if move not in ("retry", "reveal")]
        lines += [(*line, move) for move in moves]
    return found
