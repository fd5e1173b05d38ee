"""No key or click does what was not meant, and the screen says why when one does nothing."""

import pytest

from tests.bot_play import finish, latest, play, save_before, saved, start_run
from tests.terminal.pseudo_terminal import ARROWS, CTRL_C, DOWN, ENTER, RIGHT
from undercroft import games
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import StartOptions, daily_seed
from undercroft.storage.home import home_store

# After these, a step right would eat a chaser and be the last.
BEFORE_THE_TRAP = ["down", "down", "left", "down", "left", "up", "down", "right", "right", "right"]


def save(game, wish, *commands):
    run = RunManager(home_store()).start(games.entry(game), wish)
    for command in commands:
        run.command(command)
    return run


def declines(screen, game, question):
    """Enter alone must leave the game as it is."""
    turn = saved(game).turn
    screen.sees(question).press(ENTER).until(lambda: "Are you sure" not in screen.text)
    return saved(game).turn == turn


def test_a_click_while_looking_describes_and_does_not_walk(terminal):
    frame = save("rogue", StartOptions("1"), "explore").frame
    screen = terminal("play", "rogue").sees("Depth").press("l").sees("Tab next", "%")
    (column, row), (x, y), enemy = screen.find("@"), frame.you, frame.others[0]
    screen.click(column, row).until(lambda: "%" not in screen.text)
    screen.click(column + enemy.x - x, row + enemy.y - y).sees("%", "Tab next")
    assert saved("rogue").turn == frame.turn
    screen.press(ENTER).until(lambda: saved("rogue").turn > frame.turn)


def test_looking_in_coin_race_builds_no_wall(terminal):
    screen = terminal("play", "coins", "--seed", "5").sees("l look").press("l")
    screen.sees("[M]", ": the monster.").press("\t").sees("[$]", ": a coin")
    screen.press(ENTER).sees("Enter wall")
    assert saved("coins").turn == 0


def test_exploring_asks_first_when_one_blow_could_kill(terminal):
    save_before("rogue", lambda was, _: was.status["hp"] <= 2 and not was.others, "reckless")
    screen = terminal("play", "rogue").sees("Depth").press("x")
    assert declines(screen, "rogue", "one blow could kill")


def test_eating_at_full_hp_asks_first(terminal):
    def fed(was, _):
        return was.status["hp"] == was.status["max_hp"] and "use food 1" in was.legal

    save_before("rogue", fed)
    screen = terminal("play", "rogue").sees("c eat").press("c", "c")
    assert declines(screen, "rogue", "not hurt")
    screen.press("j", "1").sees("not hurt").press(DOWN, ENTER).sees("You eat")


def test_dropping_the_wielded_weapon_asks_first(terminal):
    save_before("rogue", lambda was, _: was.status["weapon"])
    screen = terminal("play", "rogue").sees("Depth").press("h", "x")
    assert declines(screen, "rogue", "in your hand")


def test_a_ranked_run_is_not_unranked_or_abandoned_by_a_double_press(terminal):
    play(start_run("coins", None, difficulty="easy"), 1)
    screen = terminal("play", "coins")
    assert declines(screen.sees("Walls left   2").press("h"), "coins", "unranked")
    assert declines(screen.press("n", "n"), "coins", "abandoned")
    assert latest(RunManager(home_store()), games.entry("coins")).unranked is None
    screen.press("h").sees("Are you sure").press(DOWN, ENTER).sees("Put a wall", "unranked")


def test_a_held_key_says_why_it_stopped_and_the_mouse_does_not_wipe_that(terminal):
    save("crawler", StartOptions("352"), *BEFORE_THE_TRAP[:-1])
    screen = terminal("play", "crawler").sees("Level").hold(RIGHT, 5).sees("You stop short")
    assert saved("crawler").turn == len(BEFORE_THE_TRAP)
    screen.point(*screen.find("C!")).sees("A chaser with 40 HP", "You stop short")


def test_the_mouse_does_not_wipe_a_refusal(terminal):
    screen = terminal("play", "rogue", "--seed", "1").sees("f fight").press("f").sees("No enemy")
    screen.point(*screen.find("@")).until(lambda: screen.text.count("HP") > 1)
    assert "No enemy" in screen.text


@pytest.fixture
def unsaved(terminal, home):
    screen = terminal("play", "rogue").sees("Depth 1")
    (home / "saves" / "rogue.json.tmp").mkdir()
    return screen.press(".").sees("Not saved").press(ENTER)


def test_leaving_with_unsaved_moves_asks_first(unsaved, home):
    assert declines(unsaved.press("q"), "rogue", "will be lost")
    (home / "saves" / "rogue.json.tmp").rmdir()
    assert unsaved.press("q").status() == 0
    assert saved("rogue").turn == 1
    assert b"are lost" not in unsaved.output


def test_ctrl_c_with_unsaved_moves_says_that_they_are_lost(unsaved):
    assert unsaved.press(CTRL_C).status() == 0
    assert b"could not be saved, and are lost" in unsaved.output


def test_the_menu_continues_a_daily_in_progress(terminal):
    save("rogue", StartOptions(daily_seed()), "wait")
    terminal().select_game("rogue").sees("in progress").press(DOWN, ENTER).sees("Depth 1")
    assert saved("rogue").turn == 1


def test_the_menu_ticks_a_finished_daily_and_says_that_a_replay_is_unranked(terminal):
    score = finish("coins", daily_seed()).score
    screen = terminal().select_game("coins")
    screen.sees(f"{score.outcome}, coins {score.score}").press(DOWN, ENTER).sees("A replay is")
    screen.press(DOWN, ENTER).sees("Place your walls", "This daily run is unranked")


def test_a_chosen_seed_does_not_keep_an_earlier_hard_board(terminal):
    run = save("coins", StartOptions("7", {"difficulty": "hard"}))
    run.command(run.frame.legal[0])
    screen = terminal("play", "coins", "--seed", "7").sees("has the difficulty hard")
    screen.press(DOWN, ENTER).sees("Coin Race  normal")


def test_a_keypad_step_never_uses_an_item_and_the_sidebar_names_the_keys_that_do(terminal):
    def two_items(was, _):
        kinds = [slot.kind for slot in was.inventory]
        return kinds[:2] == ["die", "smoke"] and {"down", "use 2"} <= set(was.legal)

    def hoarding(bot, frame):
        wanted = "smoke" if frame.inventory else "die"
        if frame.offers:
            return next((f"choose {s.number}" for s in frame.offers if s.kind == wanted), "skip")
        return command if (command := bot(frame)) in ARROWS else frame.legal[0]

    save_before("crawler", two_items, choose=hoarding)
    before = saved("crawler")
    screen = terminal("play", "crawler").sees("  1 Loaded die", "i 2 Smoke")
    screen.press("\x1b[200~1\x1b[201~").read(0.3)
    assert "works by itself" not in screen.text
    screen.press("1").sees("works by itself").click(*screen.find("Smoke")).sees("Smoke fills")
    screen.press("2").until(lambda: saved("crawler").you == (before.you[0], before.you[1] + 1))
