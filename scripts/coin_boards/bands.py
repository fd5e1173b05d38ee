"""Prints how often some bots win the rated puzzles of each band, as a table for the manual."""

from collections import defaultdict
from collections.abc import Callable

from undercroft.bots.coins import Careful, Reckless, Simple
from undercroft.engine.frame import Frame, figure
from undercroft.engine.game import Game
from undercroft.games.coins.board import COINS_TO_WIN, Board
from undercroft.games.coins.entry import ENTRY
from undercroft.games.coins.ladder.puzzles import bank, banked
from undercroft.games.coins.tiles import TILE_AT, direction, way_to_nearest

LOWEST, BAND, HIGHEST = 800, 200, 1800
BOARDS_IN_A_BAND = 60

Player = Callable[[Game, Frame], str]


def wall_by_the_numbers(game: Game, frame: Frame) -> str:
    """The preview with the most coins within reach, and then the best lead on a third coin."""

    def promise(command: str) -> tuple[int, int]:
        coins = game.ask(command.replace("wall", "preview")).arrivals
        leads = sorted((coin.rival - coin.you for coin in coins), reverse=True)
        return sum(lead >= 0 for lead in leads), leads[COINS_TO_WIN - 1]

    return max((command for command in frame.legal if command != "undo"), key=promise)


def step_by_the_numbers(game: Game, frame: Frame) -> str:
    """Toward the nearest coin that is within reach."""
    goal = min(frame.arrivals, key=lambda coin: (coin.you > coin.rival, coin.you))
    floor = Board.from_rows(frame.map).floor
    return direction(*way_to_nearest(floor, TILE_AT[frame.you], TILE_AT[goal.x, goal.y])[:2])


def from_frames(bot: Callable[[Frame], str]) -> Player:
    return lambda game, frame: bot(frame)


# By name: who places the walls, and who runs.
PLAYERS: dict[str, tuple[Player, Player]] = {
    "`reckless`": (from_frames(Reckless()), from_frames(Reckless())),
    "`simple`": (from_frames(Simple()), from_frames(Simple())),
    "By the numbers": (wall_by_the_numbers, step_by_the_numbers),
    "Its walls, perfect steps": (wall_by_the_numbers, from_frames(Careful())),
}


def wins(board: str, builder: Player, runner: Player) -> bool:
    game = ENTRY.start(ENTRY.setup("bands", board=board))
    while game.outcome is None:
        frame = game.frame()
        player = builder if figure(frame, "walls") else runner
        game.apply("finish" if figure(frame, "settled") else player(game, frame))
    return game.outcome == "won"


def main() -> None:
    bands = defaultdict(list)
    for puzzle in map(banked, bank()):
        bands[max(LOWEST, min(HIGHEST, puzzle.rating // BAND * BAND))].append(puzzle.board)
    print("| Rating | In the bank | Played |", " | ".join(PLAYERS), "|")
    print("|---" * (len(PLAYERS) + 3) + "|")
    for band, boards in sorted(bands.items()):
        played = boards[:BOARDS_IN_A_BAND]
        won = [sum(wins(board, *player) for board in played) for player in PLAYERS.values()]
        name = {LOWEST: f"under {LOWEST + BAND}", HIGHEST: f"{HIGHEST} and over"}.get(band)
        shares = " | ".join(f"{count / len(played):.0%}" for count in won)
        print(
            f"| {name or f'{band}-{band + BAND - 1}'} | {len(boards)} | {len(played)} | {shares} |"
        )
