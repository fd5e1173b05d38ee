"""Rooms for the tests of Tactics' page, and the moves that solve a dealt run."""

from undercroft import games
from undercroft.games.tactics.dealing.runs import rooms_for
from undercroft.games.tactics.rooms.solver import answers

# Wait, and strike to the right.
ZOMBIE = "Clear it in 2\n.....\n.@.z.\n.....\nzombie: hp 3"
# Step down, strike up, and shove up.
BOAR = "Clear it in 3\n....z\n.....\n.....\nB...@\n.....\nzombie: hp 2\nboar: hp 5, aims right"
BOMB = "Clear it in 1\n.....\n@..z.\n.....\nyou: spear, bomb\nzombie: hp 4"


def answer_to(board):
    return answers(rooms_for(games.entry("tactics").setup("any", board=board))[0])[0]


def answers_of(seed):
    return [answers(room)[0] for room in rooms_for(games.entry("tactics").setup(seed))]
