"""Ada's runs, played on another machine, and the way to an end screen."""

from functools import cache

from tests.bot_play import bot_commands, follow, play, start_run
from tests.terminal.pseudo_terminal import ARROWS, DOWN, ENTER
from undercroft.runs.challenges import open_challenge
from undercroft.runs.manager import RunManager
from undercroft.runs.sharing import claim_of, share_of
from undercroft.storage.codes import code_for
from undercroft.storage.home import home_store
from undercroft.terminal.pages.end import KEYS_IGNORED_FOR

SEED = "1"
STILL = "animation = false\n"  # the end screen then comes at once


def _unstored(game, seed=SEED, **options):
    return start_run(game, seed, RunManager(home_store(), stored=False), **options)


@cache
def friends_recording(game):
    """Ada wins Coin Race, and loses the others."""
    run = play(_unstored(game), style="careful" if game == "coins" else "reckless")
    run.score.name = "Ada"
    return run.recording()


def friends_share(game, site=None):
    return share_of(friends_recording(game), site)


def unverified_code(game):
    return code_for(claim_of(friends_recording(game)), None)


def play_to_the_end(terminal, game, *, against_friend=False, seed=SEED, board=None, **variables):
    """A reckless bot plays all but the last step. Gives the end screen, once it takes keys."""
    rehearsal = _unstored(game, seed, board=board)
    for _ in bot_commands(rehearsal):
        pass
    *steps, last = rehearsal.recording().commands()
    rival = open_challenge(friends_share(game).code).rival if against_friend else None
    follow(start_run(game, seed, board=board, rival=rival), steps)
    home_store().settings_path.write_text(STILL)
    key = (ARROWS | {"reveal": "x"}).get(last, ".")
    screen = terminal("play", game, **variables).sees("q leave").press(key)
    if "Are you sure" in screen.until(lambda: "Enter choose" in screen.text).text:
        screen.press(DOWN, ENTER)
    if last == "reveal":  # its answer is shown first
        screen.sees("the answer's next move").press(ENTER)
    screen.sees("last turn").read(KEYS_IGNORED_FOR)
    return screen
