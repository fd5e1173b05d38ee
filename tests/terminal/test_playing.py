"""Each game, played in a pseudo-terminal at 80x24."""

import json

import pytest
from msgspec.structs import replace

import undercroft
from tests.bot_play import finish, save_before, saved
from tests.processes import command_line
from tests.terminal.pseudo_terminal import ARROWS, DOWN, ENTER, LEFT, RIGHT, UP
from undercroft import games
from undercroft.engine.events import Dueled
from undercroft.storage.home import home_store
from undercroft.storage.playback import open_recording
from undercroft.terminal.play.page import PAUSE_TO_LOOK


def test_a_newcomer_starts_moves_leaves_and_continues(terminal):
    first = terminal().select_game("rogue").press(ENTER).sees("Depth 1", "Tip:")
    start = saved("rogue")
    first.press(ARROWS[start.legal[0]]).until(lambda: saved("rogue").turn == 1)
    first.press("q").sees("Continue", "depth 1, turn 1").press(ENTER).sees("Depth 1")
    place = first.find("@")
    assert first.press("q").sees("Continue").press("q").status() == 0

    second = (
        terminal().select_game("rogue").sees("Continue").press(ENTER).sees(f"seed {start.seed}")
    )
    assert second.find("@") == place
    assert "You are the @" not in second.text


def test_other_options_ask_before_the_saved_run_is_given_up(terminal):
    command_line("play", "rogue", "--seed", "old", "--json", stdin="wait\n")
    assert terminal("play", "rogue", "--seed", "new").sees("'old'").press("q").status() == 0
    assert saved("rogue").seed == "old"
    terminal("play", "rogue", "--seed", "new").sees("Abandon").press(DOWN, ENTER).sees("seed new")
    assert json.loads(command_line("scores", "rogue", "--json").stdout)[0]["outcome"] == "abandoned"


def test_a_seed_is_typed_in_the_menu_and_stays_text(terminal):
    screen = terminal().select_game("delve").press(DOWN, DOWN, ENTER).sees("Any text")
    screen.press("\x1b[200~[b]Q\x9bé\x1b[201~", ENTER).sees("GUARD").press(ENTER)
    screen.sees("seed [b]q?é")
    assert "\x9b".encode() not in screen.output


def test_the_daily_run_is_in_the_menu(terminal):
    terminal().select_game("crawler").press(DOWN, ENTER).sees("Level 1 of 5")
    assert saved("crawler").seed.startswith("daily-")


def test_a_damaged_save_is_named_and_a_new_game_starts(terminal, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "rogue.json").write_text("{oops")
    terminal("play", "rogue").sees("damaged").press(ENTER).sees("Depth 1")
    assert [path.read_text() for path in home.glob("saves/*damaged*")] == ["{oops"]


def test_a_second_window_catches_up_and_says_so(terminal):
    screen = terminal("play", "rogue").sees("Depth 1")
    command_line("play", "rogue", "--json", stdin="wait\nwait\n")
    screen.press(".").sees("Another window")
    assert saved("rogue").turn == 2


def test_a_failing_disk_is_told_at_once_and_play_goes_on(terminal, home):
    screen = terminal("play", "rogue").sees("Depth 1")
    (obstacle := home / "saves" / "rogue.json.tmp").mkdir()
    screen.press(".").sees("Not saved").press(ENTER, ".").sees("NOT SAVED").read(0.3)
    assert saved("rogue").turn == 0
    obstacle.rmdir()
    screen.press(".").until(lambda: "NOT SAVED" not in screen.text)
    assert saved("rogue").turn == 3


def test_rogue_food_is_eaten_by_its_key_and_a_digit_and_dropped_from_the_backpack(terminal):
    def food(frame):
        return sum(slot.kind == "food" for slot in frame.inventory)

    save_before("rogue", lambda was, _: food(was) > 1 and was.status["hp"] < was.status["max_hp"])
    carried = food(saved("rogue"))
    screen = terminal("play", "rogue").sees("Depth").press("j").sees("Backpack", "heals")
    screen.press("1").sees("You eat").press("j", "x").sees("You drop")
    assert food(saved("rogue")) == carried - 2
    screen.press("m").sees("Messages, by turn", "You drop")
    screen.press("q").click(*screen.find("? help")).sees("On the map", "snake-mage")


def test_rogue_look_names_an_enemy_with_the_odds(terminal):
    save_before("rogue", lambda was, _: was.others)
    terminal("play", "rogue").sees("Depth").press("l").sees(saved("rogue").others[0].kind, "%")


def test_rogue_travels_to_a_click(terminal):
    screen = terminal("play", "rogue", "--seed", "1").sees("@")
    (x, y), (column, row) = saved("rogue").you, screen.find("@")
    screen.click(column + 3, row + 1).until(lambda: saved("rogue").you == (x + 3, y + 1))


def test_death_shows_the_post_mortem_and_then_the_recording(terminal, home):
    step = save_before("rogue", lambda _, now: now.outcome == "lost", "reckless")
    screen = terminal("play", "rogue").sees("Depth").press(ARROWS[step])
    screen.sees("YOU DIED", "Killed by", "Backpack", "undercroft challenge last")
    frames = open_recording(home_store(), next(home.glob("recordings/*"))).frames()
    screen.sees(f"HP over the run, peak {max(frame.status['hp'] for frame in frames)} ").read(0.8)
    screen.press("\t").sees("see the result", "0/").press(ENTER).sees("YOU DIED").read(0.8)
    screen.press(RIGHT, RIGHT, RIGHT, ENTER).sees("playing").press("q").sees("YOU DIED")
    screen.press(RIGHT, ENTER).until(lambda: b"\x1b]52;c;" in screen.output)


def test_a_duel_is_rolled_before_its_result_is_told_and_steps_only_skip_ahead(terminal):
    def duel_won(_, now):
        return not now.outcome and any(isinstance(event, Dueled) for event in now.events)

    step = save_before("crawler", duel_won, "reckless")
    screen = terminal("play", "crawler").sees("Level").press(ARROWS[step]).sees("Duel with")
    assert "You eat" not in screen.text
    turn = saved("crawler").turn
    screen.press(*ARROWS.values(), *ARROWS.values()).sees("You win!").press(ENTER).sees("You eat")
    assert saved("crawler").turn == turn


def test_an_item_is_chosen_between_levels(terminal):
    step = save_before("crawler", lambda _, now: now.offers)
    screen = terminal("play", "crawler").sees("Level 1").press(ARROWS[step]).sees("complete!", "@")
    offered = saved("crawler").offers[1].name
    screen.read(PAUSE_TO_LOOK)
    screen.press("2").sees("Level 2 of 5", f"1 {offered}")


def test_an_item_is_used_from_the_backpack(terminal):
    save_before("crawler", lambda was, _: was.inventory and was.inventory[0].kind == "smoke")
    screen = terminal("play", "crawler").sees("Smoke").press("i").sees("takes the turn")
    screen.press("q").sees("i backpack").press("i", "1").sees("Smoke fills")
    assert saved("crawler").status["smoke"] == 2


def test_a_full_backpack_asks_what_to_give_up(terminal):
    def hoarding(bot, frame):
        if frame.offers:  # a loaded die would use itself up
            return next(f"choose {item.number}" for item in frame.offers if item.kind != "die")
        steps = [command for command in frame.legal if command in ARROWS]
        return bot(replace(frame, inventory=[], legal=steps))

    step = save_before("crawler", lambda _, now: now.offers and now.inventory[2:], choose=hoarding)
    screen = terminal("play", "crawler").sees("Level 4").press(ARROWS[step]).sees("complete!")
    offered = saved("crawler").offers[0].name
    screen.read(PAUSE_TO_LOOK)
    screen.press("1").sees("is full").press("3").sees("Level 5 of 5", f"  3 {offered}")


def test_the_review_shows_the_position_of_the_first_slip(terminal):
    step = save_before("coins", lambda _, now: now.outcome == "lost", "reckless")
    screen = terminal("play", "coins").sees("Race!").press(ARROWS[step])
    screen.sees("THE MONSTER WINS", "First slip: wall", "better", "Copy")
    assert screen.text.count("🪙") == 5
    screen.sees("You     0", "Monster 0")


def square(x, y):
    return 5 + 4 * x, 2 + 2 * y


def test_coin_race_is_won_by_mouse_and_keys_and_then_reviewed(terminal):
    board = command_line("show", "coins", "--seed", "5").stdout
    best = json.loads(command_line("solve", "-", "--json", stdin=board).stdout)
    screen = terminal("play", "coins", "--seed", "5").sees("Place your walls")
    screen.point(*square(0, 0)).sees("start")
    for left, wall in zip((2, 1, 0), best["walls"], strict=True):
        screen.click(*square(*wall)).sees(f"Walls left   {left}")
    screen.press(*(ARROWS[move] for move in best["moves"])).sees(
        "YOU WIN", "par", "Coin Race (normal),", "seed 5"
    )
    screen.read(0.8)
    screen.press(RIGHT, ENTER).sees("Place your walls", "seed 5")


def test_the_monsters_route_follows_the_wall_under_the_cursor(terminal):
    route = undercroft.new_game("coins", "5").frame().marks["route"]
    screen = terminal("play", "coins", "--seed", "5").sees("Place your walls")

    def trail():
        return {
            (x, y)
            for y, row in enumerate(screen.text.splitlines())
            for x, c in enumerate(row[:44])
            if c in "←↑→↓•"
        }

    before = trail()
    screen.point(*square(*route[0])).until(lambda: trail() - before)


def test_a_hint_puts_the_cursor_on_its_wall_and_undo_takes_it_back(terminal):
    screen = terminal("play", "coins", "--seed", "5").sees("Place your walls")
    screen.press("h").sees("Put a wall").press(ENTER).sees("Walls left   2")
    screen.press("u").sees("Walls left   3").press("n").sees("abandoned")
    screen.press(DOWN, ENTER).until(lambda: "seed 5 " not in screen.text)
    assert saved("coins").seed != "5"


def test_the_difficulty_is_chosen_in_the_menu(terminal):
    screen = terminal().select_game("coins").press(DOWN, DOWN, DOWN, ENTER).sees("hard")
    screen.press(UP, UP, UP, ENTER).sees("Coin Race  hard")


@pytest.mark.parametrize("game", games.NAMES)
def test_a_leaderboard_row_opens_its_recording(terminal, game):
    last = finish(game, "3").frame.turn
    screen = terminal().select_game(game)
    screen.click(*screen.find("Leaderboard")).sees("Other runs (1)", "Adventurer")
    screen.press(ENTER).sees("playing").press(" ", "\x1b[F").sees(f"turn {last} ", "end")
    screen.press(LEFT).sees(f"turn {last - 1} ", "paused").press("\x1b[H").sees("turn 0 ")
    screen.press(RIGHT).sees("turn 1 ")


def test_the_viewer_keeps_the_earlier_messages_after_a_seek(terminal):
    run = finish("rogue", "3")
    frames = list(run.recording().frames())
    index = max(n for n, frame in enumerate(frames) if not frame.messages)
    said = [message for frame in frames[:index] for message in frame.messages]
    screen = terminal("replay", str(run.recording_path)).sees("playing").press("\x1b[F")
    screen.press(*[LEFT] * (len(frames) - 1 - index)).sees(
        f"turn {frames[index].turn} ", *said[-2:]
    )


def test_a_bot_can_be_watched(terminal, home):
    screen = terminal("bot", "crawler", "--seed", "1004", "--watch").sees("playing", "Level 1 of")
    assert screen.press("\t").sees("Level 2 of").press("q").status() == 0
    assert not home.exists()
