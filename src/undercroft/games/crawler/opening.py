"""How a level opens. It follows from the seed and the level's number alone, and is never a trap."""

from functools import cache

from undercroft.engine.dealer import repeatable
from undercroft.engine.dice import Dice
from undercroft.games.crawler.arena import Arena
from undercroft.games.crawler.danger import forecast_turn
from undercroft.games.crawler.entities import KINDS, AnyMonster, Player
from undercroft.games.crawler.level import Level
from undercroft.games.crawler.numbers import (
    ESCAPE_TURNS,
    GOAL,
    POTION_STEPS,
    ROSTERS,
    START_HP,
)


@repeatable
def opening(seed: str, number: int) -> Level:
    dice = Dice.seeded(seed, "crawler", number)
    arena = Arena.built(dice)
    while True:
        level = _dealt(number, arena, dice)
        if has_escape(level):
            return level


def _dealt(number: int, arena: Arena, dice: Dice) -> Level:
    start = dice.choice(arena.floor)
    steps = arena.paths_to(start).steps
    potion = dice.choice([tile for tile in arena.floor if steps[tile] in POTION_STEPS])
    level = Level(number, arena, Player(start, START_HP), potion, [], dice)
    for kind, count in ROSTERS[number - 1].items():
        for _ in range(count):
            level.spawn(KINDS[kind])
    return level


def has_escape(level: Level) -> bool:
    """Whether some way outlives the monsters in sight for a while, with no duel and no item."""

    @cache
    def escapes(
        tile: int, hp: int, monsters: tuple[AnyMonster, ...], potion: int | None, turn: int
    ) -> bool:
        if turn == ESCAPE_TURNS or hp >= GOAL:
            return True
        for step in level.arena.exits[tile].values():
            end = forecast_turn(level.arena.paths_to(step), hp, monsters, potion, turn + 1)
            left = None if step == potion else potion
            if end.safe and escapes(step, end.hp, tuple(end.monsters), left, turn + 1):
                return True
        return False

    return escapes(level.player.position, level.player.hp, tuple(level.monsters), level.potion, 0)
