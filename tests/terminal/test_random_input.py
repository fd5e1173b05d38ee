"""Seeded keys, clicks, pastes, stray codes and jumps in size, thrown at every screen."""

import os
import random
import select
import time

import pytest

from tests.bot_play import finish, save_before, start_run
from tests.delve_staging import at_depth, at_exit, save
from tests.games.delve.scenes import scene
from tests.games.tactics.scenes import WAITING
from tests.league.friends import NASTY_LEAGUE, Friend, http, unruly_server
from tests.stats.history import write_history
from tests.terminal.delve_scenes import before_the_boss, crowded_fight, in_the_shop
from tests.terminal.friends import friends_share, play_to_the_end
from tests.terminal.pseudo_terminal import ARROWS, ENTER, TIMEOUT, click_at, pasted
from undercroft import games
from undercroft.engine.events import Dueled
from undercroft.runs.start_options import daily_seed

SEED = os.environ.get("RANDOM_INPUT_SEED", "0")
ROUNDS = 6
KITTY_CTRL_C = "\x1b[99;5u"  # which sends no signal, should the keys have ended the program already
SMALL = [(1, 1), (200, 3), (59, 19)]
SIZES = [(60, 20), (72, 23), (80, 24), (160, 24), (81, 70), (240, 70)]
KEYS = [
    *"abcdefghijklmnoprstuvwxyzDZ0123456789.,;?/<>[]+-= \t\x7f\x00\x15й界🪙",
    *[*ARROWS.values(), ENTER] * 5,
    *(f"\x1b[{code}" for code in ("1;2A", "1;2C", "5~", "6~", "H", "F", "Z", "E", "100;1;100u")),
]
PASTES = ["", "1", "q", "7" * 4301, "界\u0301\u200d" * 40, "a\r\nb\x1b[31m\x00"]
CODES = ["1114112u", "55296u", "48;24;80;0;0t", "?2048;2$y", "<0;0;0M", "<0;9999;9999M", "I", "9z"]

# The command that leads to each screen, the keys or the label to click there, and a text it shows.
ROGUE = ("play", "rogue", "--seed", "1")
SCREENS = {
    "today": ((), "", "Streak"),
    "menu": ((), "", "Play a seed"),
    "past days": ((), "Past days", "played on the day"),
    "code": ((), "A friend's code", "Paste the code"),
    "prompt": ((), "Play a seed", "Any text"),
    "new game": ((), "New game", "Oaths"),
    "settings": ((), "Settings", "Adventurer"),
    "leaderboard": ((), "Leaderboard", "Adventurer"),
    "question": (("play", "rogue", "--seed", "another"), "", "cancel"),
    "backpack": (ROGUE, "i", "Backpack"),
    "look": (ROGUE, "l", "aim"),
    "log": (ROGUE, "m", "Messages"),
    "help": (ROGUE, "?", "How to play"),
}
MOMENTS = {
    "duel": ("crawler", lambda now: any(isinstance(e, Dueled) for e in now.events), "Duel with"),
    "offers": ("crawler", lambda now: now.offers, "complete!"),
    "death": ("rogue", lambda now: now.outcome == "lost", "YOU DIED"),
    "review": ("coins", lambda now: now.outcome == "lost", "THE MONSTER WINS"),
    "boons": ("delve", lambda now: now.offers, "Take a boon"),
    "lost fight": ("delve", lambda now: now.outcome == "lost", "YOU DIED"),
}
# A run of Delve that is saved at each screen, the keys to press there, and a text it shows.
DELVE = {
    "fight": (crowded_fight, "", "move, hit"),
    "preview": (crowded_fight, "cd", "PREVIEW"),
    "topics": (crowded_fight, "l?", "All about Delve"),
    "gear": (crowded_fight, "i", "Your gear"),
    "shop": (in_the_shop, "", "Shop"),
    "boss": (before_the_boss, "x", "W A R D E N"),
    "families": (lambda: at_exit(at_depth(1, rules=2)), "", "Take a boon"),
    "stairs": (lambda: at_exit(at_depth(2, rules=2, stairs="rest")), "", "way down"),
    "mine": (lambda: scene("@...... .....Oz", hero="sapper"), "fd", "PREVIEW"),
}
# The keys to press in a room of Tactics that waiting solves, and a text that they lead to.
TACTICS = {
    "preview": ("p", "PREVIEW"),
    "failed": ("aw", "FAILED"),
    "solved": (".d", "SOLVED"),
    "answer": (".da", "the answer's next move"),
}


def no_action(dice, width, height):
    """Input that leaves the same screen on top."""
    where = f"{dice.randint(1, width)};{dice.randint(1, height)}"
    mouse = f"\x1b[<{dice.choice([35, 35, 32, 2, 64, 65])};{where}M"
    return dice.choice([mouse, mouse, pasted(dice.choice(PASTES)), f"\x1b[{dice.choice(CODES)}"])


def action(dice, width, height):
    click = click_at(dice.randrange(width), dice.randrange(height))
    return dice.choices([dice.choice(KEYS), click, "\x1b"], [14, 5, 1])[0]


def exchange(screen, text, awaited=b""):
    """Send and read raw bytes, since emulating the screen would take most of the time."""
    unsent, heard, end = text.encode(), b"", time.monotonic() + TIMEOUT
    while screen.process.poll() is None:
        assert time.monotonic() < end, "The program hangs."
        master = [screen.master]
        readable, writable, _ = select.select(master, master if unsent else [], [], 0.01)
        if readable:
            heard += os.read(screen.master, 65536)
        elif writable:
            unsent = unsent[os.write(screen.master, unsent[:64]) :]
        elif not unsent and not screen.unread() and awaited in heard:
            break
    screen.output += heard


def survives(screen, name, home):
    dice, size = random.Random(f"{name} {SEED}"), (80, 24)

    def throw(new_size, kinds, count):
        nonlocal size
        if new_size != size:
            size = new_size
            exchange(screen.resize(*size), "", b"\x1b[%dH" % size[1])
        exchange(screen, "".join(dice.choice(kinds)(dice, *size) for _ in range(count)))

    for each in dice.sample(SMALL + SIZES, len(SMALL + SIZES)):
        throw(each, [no_action], 4)
    for _ in range(ROUNDS):
        throw(dice.choice(SIZES), [action, action, no_action], 12)
    exchange(screen, KITTY_CTRL_C, b"\x1b[?1049l")
    reports = [path.read_text() for path in home.glob("crashes/*")]
    assert not reports, reports[0]
    assert screen.status() == 0
    assert b"Traceback" not in screen.output
    assert screen.restored()


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_survives(terminal, home, name):
    command, way, text = SCREENS[name]
    if name == "leaderboard":
        finish("delve", "1")
    if name == "question":
        save_before("rogue", lambda _, now: now.turn > 3)
    screen = terminal(*command).sees("Depth 1" if command == ROGUE else "q ")
    if name in ("menu", "prompt", "new game", "leaderboard"):
        screen.select_game("delve")
    if len(way) > 1:
        screen.click(*screen.find(way))
    else:
        screen.press(*way)
    survives(screen.sees(text), name, home)


@pytest.mark.parametrize(("staged", "keys", "text"), DELVE.values(), ids=DELVE)
def test_a_screen_of_delve_survives(terminal, home, staged, keys, text):
    save(staged())
    survives(terminal("play", "delve").sees("q leave").press(*keys).sees(text), text, home)


@pytest.mark.parametrize(("keys", "text"), TACTICS.values(), ids=TACTICS)
def test_a_screen_of_tactics_survives(terminal, home, keys, text):
    start_run("tactics", "any", board=WAITING)
    survives(terminal("play", "tactics").sees("q leave").press(*keys).sees(text), text, home)


@pytest.mark.parametrize(("count", "text"), [(0, "Finish a run"), (300, "Best streak")])
def test_the_page_you_survives(terminal, home, store, count, text):
    write_history(store, count)
    menu = terminal().sees("charts and feats")
    survives(menu.click(*menu.find("charts and feats")).sees(text), text, home)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_game_survives(terminal, home, game):
    survives(terminal("play", game, "--seed", "1").sees("q leave"), game, home)


@pytest.mark.parametrize("game", games.NAMES)
def test_the_viewer_survives(terminal, home, game):
    finish(game, "1")
    screen = terminal("replay", next(home.glob("recordings/*"))).sees("q ")
    survives(screen, f"watching {game}", home)


@pytest.mark.parametrize(("game", "moment", "text"), MOMENTS.values(), ids=MOMENTS)
def test_a_screen_that_a_move_opens_survives(terminal, home, game, moment, text):
    step = save_before(game, lambda _, now: moment(now), "reckless", rules=1)
    (home / "settings.toml").write_text("animation = false")
    screen = terminal("play", game).sees("q leave").press(ARROWS[step], "y")
    if screen.until(lambda: text in screen.text or "kills you" in screen.text).text.count(
        "kills you"
    ):
        screen.press(ARROWS["down"], ENTER)
    survives(screen.sees(text), text, home)


@pytest.mark.parametrize("played", [False, True])
def test_a_friends_run_survives(terminal, home, played):
    code = friends_share("crawler").code
    if played:
        finish("crawler", "1")
    survives(terminal("replay", code).sees("verified"), f"friend {played}", home)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_game_against_a_friend_survives(terminal, home, game):
    screen = terminal("play", game, "--challenge", friends_share(game).code, "--new")
    survives(screen.sees("Rival: Ada"), f"against {game}", home)


@pytest.mark.parametrize(("key", "text"), [("", "Your run"), ("y", "Leave it empty")])
def test_the_side_by_side_and_the_question_of_a_name_survive(terminal, home, key, text):
    screen = play_to_the_end(terminal, "coins", against_friend=True)
    survives(screen.press(*key).sees(text), text, home)


@pytest.mark.parametrize("text", ["Yes, join it", "on this server", "The week so far", "Renew it"])
def test_a_screen_of_the_league_survives(terminal, home, text):
    """Its one answer fits a table and a group alike."""
    with unruly_server(http(200, NASTY_LEAGUE)) as server:
        if text == "Yes, join it":
            screen = terminal().sees("Today").press(pasted(f"{server.url}/#/join/secret"))
        elif text == "on this server":
            Friend(home).belongs_to(server)
            screen = play_to_the_end(terminal, "crawler", seed=daily_seed())
        else:
            Friend(home).belongs_to(server)
            screen = terminal()
            screen.click(*screen.find("League")).sees("The week so far")
            screen.press(*[ARROWS["left"]] * (text == "Renew it"))
        survives(screen.sees(text), text, home)
    assert b"\x1b]0;owned" not in screen.output
