"""One level in play: who stands where, and where monsters spawn."""

from msgspec import Struct

from undercroft.engine.dice import Dice
from undercroft.engine.grid import manhattan
from undercroft.games.crawler.arena import GRID, Arena, PathsTo
from undercroft.games.crawler.entities import AnyMonster, Player
from undercroft.games.crawler.numbers import GOAL, SPAWN_STEPS


class Level(Struct):
    """`turn` counts this level's turns, and sets the monsters' rests. They move in list order."""

    number: int
    arena: Arena
    player: Player
    potion: int | None
    monsters: list[AnyMonster]
    dice: Dice
    turn: int = 0
    smoke: int = 0

    @property
    def complete(self) -> bool:
        return self.player.hp >= GOAL

    @property
    def killer(self) -> AnyMonster | None:
        """Between turns, only a monster that has beaten you shares your tile."""
        return self.monster_at(self.player.position)

    @property
    def paths_to_you(self) -> PathsTo:
        return self.arena.paths_to(self.player.position)

    def monster_at(self, tile: int) -> AnyMonster | None:
        for monster in self.monsters:
            if monster.position == tile:
                return monster
        return None

    def still_next_turn(self, monster: AnyMonster) -> bool:
        return self.smoke > 0 or monster.rests(self.turn + 1)

    def spawn(self, kind: type[AnyMonster]) -> AnyMonster:
        # Steps are counted as if there were no pillars, so that it also looks far away.
        you = GRID.points[self.player.position]
        taken = {self.potion, *(monster.position for monster in self.monsters)}
        free = [
            tile
            for tile in self.arena.floor
            if tile not in taken and manhattan(GRID.points[tile], you) >= SPAWN_STEPS
        ]
        monster = kind.spawned(self.dice.choice(free), self.player.hp, self.arena, self.dice)
        self.monsters.append(monster)
        return monster
