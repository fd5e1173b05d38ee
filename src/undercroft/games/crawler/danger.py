"""What the next turn would bring, as far as a player can work it out, and the danger marks."""

from collections.abc import Sequence

from msgspec import Struct

from undercroft.games.crawler.arena import PathsTo
from undercroft.games.crawler.entities import AnyMonster, move_all
from undercroft.games.crawler.items import swapped
from undercroft.games.crawler.level import Level
from undercroft.games.crawler.numbers import GOAL, POTION_HP


class Forecast(Struct):
    """The end of a turn in which you win every duel. Spawns need the dice, and are left out."""

    hp: int
    monsters: list[AnyMonster]
    duels: int = 0
    fatal: bool = False

    @property
    def safe(self) -> bool:
        return not (self.fatal or self.duels)

    def meet(self, monsters: Sequence[AnyMonster], tile: int) -> None:
        """Fight those on `tile` in their order, and keep the rest."""
        self.monsters = []
        for monster in monsters:
            if monster.position != tile or self.hp >= GOAL:
                self.monsters.append(monster)
            elif monster.hp > self.hp:
                self.fatal = True
                return
            else:
                self.duels += monster.hp == self.hp
                self.hp += monster.hp


def forecast_turn(
    you: PathsTo, hp: int, monsters: Sequence[AnyMonster], potion: int | None, turn: int | None
) -> Forecast:
    """What follows from arriving at `you.goal` on this turn of the level; under smoke, None."""
    forecast = Forecast(hp, [])
    forecast.meet(monsters, you.goal)
    if you.goal == potion:
        forecast.hp += POTION_HP
    if turn is not None and not forecast.fatal:
        forecast.meet(move_all(forecast.monsters, you, turn), you.goal)
    return forecast


def danger_tiles(level: Level) -> list[int]:
    """Exactly the tiles on which arriving next turn would mean death or a duel.

    This is `arrival` for all tiles at once: nothing can block a monster's one step onto you.
    """
    hp, exits, turn = level.player.hp, level.arena.exits, level.turn + 1
    danger = set()
    grown = {}  # your HP on each tile where you would have grown by then
    for monster in level.monsters:
        grown[monster.position] = hp + monster.hp
        if monster.hp >= hp:
            danger.add(monster.position)
    if level.potion is not None:
        grown[level.potion] = grown.get(level.potion, hp) + POTION_HP
    for monster in () if level.smoke else level.monsters:
        if not monster.rests(turn):
            for tile in monster.reach(exits[monster.position]):
                if monster.hp >= (yours := grown.get(tile, hp)):
                    danger.add(tile)
                else:
                    grown[tile] = yours + monster.hp
    return sorted(danger)


def swap_is_dangerous(level: Level, target: AnyMonster) -> bool:
    """The marks cannot tell, since a swap moves a monster as well as you."""
    monsters = swapped(level.monsters, target, level.player.position)
    return not arrival(level, target.position, monsters).safe


def arrival(level: Level, tile: int, monsters: list[AnyMonster] | None = None) -> Forecast:
    """What comes of your arriving on a tile next turn. By default, among the level's monsters."""
    monsters = monsters or level.monsters
    you = level.arena.paths_to(tile)
    in_reach = [monster for monster in monsters if you.steps[monster.position] <= 1]
    turn = None if level.smoke else level.turn + 1
    return forecast_turn(you, level.player.hp, in_reach, level.potion, turn)
