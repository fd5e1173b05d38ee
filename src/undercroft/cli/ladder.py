"""The `ladder` command: the boards with their stars, and the way into one or a rated puzzle."""

import textwrap
from typing import Annotated

import typer

from undercroft import games
from undercroft.cli import arguments
from undercroft.cli.exits import BAD_INPUT, Stop, bad_input
from undercroft.cli.playing import play_run
from undercroft.engine.ladder import BOARD_PREFIX, LadderBoard, RatedPuzzle
from undercroft.engine.text import quoted
from undercroft.runs.ladder import Climb, options_for
from undercroft.runs.manager import RunManager
from undercroft.storage.home import home_store

_WHICH = typer.Argument(metavar="[BOARD]", help="A board's name from the list, 'next' or 'puzzle'.")


def ladder(
    which: Annotated[str | None, _WHICH] = None,
    game: arguments.GameOption = games.USUAL_BOARDS,
    new: Annotated[bool, typer.Option("--new", help="Abandon the saved run.")] = False,
    plain: Annotated[bool, typer.Option("--plain", help="Typed commands and sentences.")] = False,
    json: Annotated[bool, typer.Option("--json", help="The list, or each frame, as JSON.")] = False,
) -> None:
    """List the ladder's boards with your stars, or play one or a rated puzzle."""
    arguments.not_both(plain=plain, json=json)
    entry = arguments.entry_named(game)
    with bad_input():
        climb = Climb(entry, RunManager(home_store()).leaderboard(entry))
    command = "undercroft ladder" + f" --game {entry.name}" * (entry.name != games.USUAL_BOARDS)
    if which is not None:
        options = options_for(_chosen(climb, which.strip().lower(), command))
        play_run(entry, options, new=new, stored=True, plain=plain, json=json)
    elif json:
        from undercroft.lines.protocol import print_json

        print_json(_as_data(climb))
    else:
        print(f"{entry.title} ladder: {climb.summary}.", *_listing(climb, command), sep="\n")


def _chosen(climb: Climb, which: str, command: str) -> LadderBoard | RatedPuzzle:
    if which == "next":
        return climb.next_board()
    if which == "puzzle":
        return climb.next_puzzle()
    if board := climb.ladder.boards.get(BOARD_PREFIX + which.removeprefix(BOARD_PREFIX)):
        return board
    raise Stop(
        BAD_INPUT,
        f"The ladder has no {climb.ladder.words.board} {quoted(which)}. Give a name such as "
        f"{_short(climb.next_board())}, or 'next' or 'puzzle'. '{command}' lists them.",
    )


def _short(board: LadderBoard) -> str:
    return board.name.removeprefix(BOARD_PREFIX)


def _listing(climb: Climb, command: str) -> list[str]:
    """Stars are given as numbers, which a screen reader can say."""
    words = climb.ladder.words
    lines, stars = [words.stars], climb.progress.stars
    for chapter in climb.ladder.chapters:
        first, *_, last = chapter.boards
        won = " ".join(str(stars[board.name]) for board in chapter.boards)
        lines += ["", f"{chapter.title} ({_short(first)} to {_short(last)}). Stars: {won}"]
        lines += textwrap.wrap(chapter.idea, 79, initial_indent="  ", subsequent_indent="  ")
    return [
        *lines,
        "",
        f"{f'Play a {words.board}:':20} {command} {_short(climb.next_board())}  (or: next)",
        f"Play a rated puzzle: {command} puzzle",
        words.rating,
    ]


def _as_data(climb: Climb) -> dict[str, object]:
    progress = climb.progress
    boards = [
        {"name": _short(b), "chapter": chapter.title, "par": b.par, "stars": progress.stars[b.name]}
        for chapter in climb.ladder.chapters
        for b in chapter.boards
    ]
    tries = {"tried": len(progress.tries), "solved": progress.solved}
    return {"boards": boards, "rating": progress.rating, **tries}
