"""A bot's run of Delve, with what the table of targets needs to know of each fight."""

from collections.abc import Callable
from typing import NamedTuple

from undercroft.bots import Bot
from undercroft.bots.delve import TURN_LIMIT
from undercroft.engine.setup import Chosen
from undercroft.games.delve.entry import ENTRY
from undercroft.games.delve.game import Delve
from undercroft.games.delve.state.world import World
from undercroft.games.fight.review import Attempt
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.terrain import gap


class Fought(NamedTuple):
    """`doorway` is the one that you came by. `entries` are where each doorway would put you."""

    depth: int
    doorway: int
    entries: list[int]
    attempt: Attempt

    @property
    def opening(self) -> Fight:
        return self.attempt.positions[0]

    @property
    def turns(self) -> list[Fight]:
        """The position before each move."""
        return self.attempt.positions[:-1]


class Played(NamedTuple):
    world: World
    fights: list[Fought]

    @property
    def won(self) -> bool:
        return self.world.outcome == "won"


def played(seed: int, chosen: Chosen, player: Callable[[], Bot]) -> Played:
    game, bot = Delve(ENTRY.setup(str(seed), chosen)), player()
    world, fights = game.world, list[Fought]()
    while not game.outcome and world.turn < TURN_LIMIT:
        for step in game.expand(bot(game.frame())):
            stood, fighting = world.hero.tile, world.fight
            game.apply(step)
            if fighting:
                fights[-1].attempt.play(step)
            elif world.fight:
                fights.append(
                    Fought(world.depth, stood, _entries(world), Attempt(world.fight.copy()))
                )
    return Played(world, fights)


def _entries(world: World) -> list[int]:
    level, room = world.level, world.level.room_at(world.hero.tile)
    assert room
    if world.rules.opens_in_middle:
        return [world.hero.tile]
    return [t for door in level.doorways(room) for t in room.tiles() if gap(t, door) == 1]
