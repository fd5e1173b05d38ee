"""How an enemy closes in on the hero."""

from undercroft.games.rogue.state.enemies import Enemy
from undercroft.games.rogue.state.terrain import OFFSETS
from undercroft.games.rogue.state.world import World
from undercroft.games.rogue.turns.enemy_steps import diagonals, is_free, step, stride


def close_in(world: World, enemy: Enemy, steps: dict[int, int]) -> None:
    """Move along a shortest path. `steps` counts from the hero, out to the enemy at least."""
    if enemy.kind == "snake-mage" and (offset := _diagonal(world, enemy, steps)):
        step(world, enemy, offset)
        return
    for _ in stride(world, enemy):
        offset = _straight(world, enemy, steps) or _sidestep(world, enemy)
        if not offset:
            return
        step(world, enemy, offset)
        if steps.get(enemy.tile) == 1:
            return


def _straight(world: World, enemy: Enemy, steps: dict[int, int]) -> int:
    """A step nearer, or 0. It turns back only if it must, lest it undo a sidestep."""
    # A sidestep can end one tile beyond the search.
    here = steps.get(enemy.tile, 3)
    back = 0
    for offset in OFFSETS:
        tile = enemy.tile + offset
        if steps.get(tile) == here - 1 and is_free(world, tile):
            if offset != -enemy.heading:
                return offset
            back = offset
    return back


def _sidestep(world: World, enemy: Enemy) -> int:
    """The first step around an ally that stands between it and the hero, or 0."""
    for ahead in OFFSETS:
        if enemy.tile + 2 * ahead == world.hero.tile:
            for side in OFFSETS:
                if all(is_free(world, enemy.tile + side + n * ahead) for n in range(3)):
                    return side
    return 0


def _diagonal(world: World, enemy: Enemy, steps: dict[int, int]) -> int:
    """A diagonal step that gains ground, at once or as the first half of a zigzag, or 0."""
    here = steps[enemy.tile]

    def gaining(start: int) -> list[int]:
        return [d for d in diagonals(world, start) if steps.get(start + d, here) < here]

    serving = gaining(enemy.tile) or [
        d
        for d in diagonals(world, enemy.tile)
        if steps.get(enemy.tile + d) == here and gaining(enemy.tile + d)
    ]
    return min(serving, key=lambda offset: offset == enemy.heading, default=0)
