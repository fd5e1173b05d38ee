"""Answers during a game: what a wall would change, and what to do next."""

from undercroft.engine.game import Answer
from undercroft.engine.text import counted
from undercroft.games.coins.counting import arrivals
from undercroft.games.coins.moves import check_not_over, check_wall
from undercroft.games.coins.race import Way, monster_routes
from undercroft.games.coins.race_solver import best_line
from undercroft.games.coins.state import State
from undercroft.games.coins.tiles import POINT_OF, Tile, direction, named
from undercroft.games.coins.view import wall_command
from undercroft.games.coins.wall_solver import best_plan


def hint(state: State) -> Answer:
    check_not_over(state)
    if state.walls_left:
        plan = best_plan(state.board, state.walls_left, ceiling=state.puzzle.par)
        line, tile = plan.line, plan.walls[0]
        advice, command = f"Put a wall at {named(tile)}", wall_command(tile)
    else:
        line = best_line(state.floor, state.position)
        tile = line.steps[0]
        command = direction(state.position.player, tile)
        advice = f"Step {command}"
    text = f"{advice}. You can finish with {counted(line.score, 'coin')}."
    return Answer(text, (POINT_OF[tile],), command)


def preview(state: State, tile: Tile) -> Answer:
    check_wall(state, tile)
    before = monster_routes(state.floor, state.position)
    floor = state.board.with_walls(tile).floor
    after = monster_routes(floor, state.position)
    route = tuple(POINT_OF[step] for leg in after for step in leg)
    return Answer(_change(before, after), route, arrivals=tuple(arrivals(floor, state.position)))


def _change(before: tuple[Way, ...], after: tuple[Way, ...]) -> str:
    """The first difference that matters between two routes of the monster."""
    was = now = 0
    for old, new, nth in zip(
        before, after, ("first", "second", "third", "fourth", "last"), strict=True
    ):
        was, now = was + len(old), now + len(new)
        if old[-1] != new[-1]:
            return f"The monster's {nth} coin would be {named(new[-1])}, not {named(old[-1])}."
        if was != now:
            return f"The monster would need {now} steps to its {nth} coin, not {was}."
    if before == after:
        return "The monster's route would not change."
    return "The monster would go round it and lose no time."
