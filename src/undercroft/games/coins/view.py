"""The frame. Nothing in Coin Race is hidden, so it also shows where the monster will go."""

from undercroft.engine.frame import Frame, Other, Outcome, Refusal, Thing
from undercroft.games.coins.board import COIN, COINS_TO_WIN, MONSTER, Board
from undercroft.games.coins.counting import arrivals
from undercroft.games.coins.finishing import why_settled
from undercroft.games.coins.race import monster_routes
from undercroft.games.coins.state import State
from undercroft.games.coins.tiles import POINT_OF, Tile, neighbours, points_of
from undercroft.games.coins.walls import allowed, refusals

NAME = "coins"


def outcome_of(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    return "won" if state.position.score >= COINS_TO_WIN else "lost"


def wall_command(tile: Tile) -> str:
    return "wall {} {}".format(*POINT_OF[tile])


_WALL_COMMANDS = sorted((wall_command(tile), tile) for tile in POINT_OF)


def legal_commands(state: State) -> list[str]:
    match state.phase:
        case "walls":
            free = allowed(state.board, state.walls_left)
            commands = [command for command, tile in _WALL_COMMANDS if tile & free]
        case "race":
            floor, around = state.floor, neighbours(state.position.player)
            commands = [name for name, tile in around.items() if tile & floor]
        case "over":
            return []
    return sorted([*commands, "undo"] if state.walls else commands)


def frame(state: State, seed: str, lesson: dict[str, str]) -> Frame:
    floor, position = state.floor, state.position
    legs = [[POINT_OF[tile] for tile in leg] for leg in monster_routes(floor, position)]
    refused = refusals(state.board, state.walls_left) if state.phase == "walls" else {}
    return Frame(
        game=NAME,
        seed=seed,
        turn=len(state.walls) + len(state.history),
        outcome=outcome_of(state),
        map=Board(floor, position.coins).rows(position.player, position.monster),
        you=POINT_OF[position.player],
        others=[Other(MONSTER, *POINT_OF[position.monster])],
        things=[Thing(COIN, x, y, COIN) for x, y in points_of(position.coins)],
        marks={
            "yours": tuple(POINT_OF[wall] for wall in state.walls),
            "route": tuple(at for leg in legs for at in leg),
            "leg": tuple(legs[0]) if legs else (),
        },
        refusals=[Refusal(*POINT_OF[tile], reason) for tile, reason in refused.items()],
        arrivals=arrivals(floor, position),
        status={
            "phase": state.phase,
            "player": position.score,
            "monster": position.monster_score,
            "coins": position.coins.bit_count(),
            "walls": state.walls_left,
            "par": state.puzzle.par,
            "difficulty": state.puzzle.difficulty,
            "settled": int(why_settled(state) is not None),
            **lesson,
        },
        messages=list(state.messages),
        events=list(state.events),
        legal=legal_commands(state),
    )
