"""A friend's code is pasted, checked, played against and answered."""

import base64
import re
import textwrap

import pytest

from tests.bot_play import finish, saved
from tests.terminal.friends import SEED, STILL, friends_share, play_to_the_end, unverified_code
from tests.terminal.pseudo_terminal import ARROWS, DOWN, ENTER, pasted
from undercroft import games
from undercroft.runs.challenges import open_challenge
from undercroft.storage.codes import MAX_CODE


def clipboard(screen):
    """All that has been copied, oldest first."""
    copies = re.findall(rb"\x1b\]52;c;(.*?)\x07", screen.output)
    return [base64.b64decode(each).decode() for each in copies]


def code_prompt(terminal):
    screen = terminal()
    return screen.click(*screen.find("A friend's code")).sees("Paste the code")


@pytest.mark.parametrize("paste", [pasted, str], ids=["bracketed", "bare"])
@pytest.mark.parametrize("line_break", ["\r", "\n"])
def test_a_long_message_with_line_breaks_is_pasted(terminal, paste, line_break):
    message = "quite good, " * (MAX_CODE // 12) + friends_share("rogue", "https://a.org/").text
    screen = code_prompt(terminal)
    screen.write(paste(line_break.join(textwrap.wrap(message, 60)) + line_break))
    screen.sees("A run by Ada").read(0.5)
    assert "Paste the code" in screen.text
    screen.press(ENTER).sees("Ada lost", "is verified")


def test_a_cut_code_says_so_and_the_whole_one_can_follow(terminal):
    code = friends_share("crawler").code
    screen = code_prompt(terminal).press(pasted(code[:-9]), ENTER).sees("cut short")
    screen.press(pasted(code)).sees("A run by Ada")


def test_a_code_pasted_on_the_menu_opens_at_once(terminal):
    terminal().sees("Streak").press(pasted(friends_share("crawler").text)).sees("is verified")


def test_an_unverified_run_can_be_played_but_not_watched(terminal):
    screen = terminal("replay", unverified_code("crawler")).sees("Ada lost", "is unverified")
    assert "Watch" not in screen.text
    screen.press(ENTER).sees("Rival: Ada lost", "(unverified)")


@pytest.mark.parametrize("game", games.NAMES)
def test_the_friends_standing_is_shown_during_play(terminal, game):
    code = friends_share(game).code
    friend = open_challenge(code)
    standing = friend.rival.standings.get("1", f"Ada {friend.claim.outcome}")
    screen = terminal("play", game, "--challenge", code).sees("is verified").press(ENTER)
    screen.sees(f"Rival: {standing}", "q leave")
    assert saved(game).seed == SEED


def test_watching_a_race_before_playing_it_asks_first(terminal):
    screen = terminal("replay", friends_share("coins").code).sees("gives the answer away")
    screen.press(DOWN, ENTER).sees("Are you sure").press(DOWN, ENTER).sees("Space")


def test_a_seed_that_you_have_played_opens_on_the_side_by_side(terminal):
    finish("crawler", SEED)
    terminal("replay", friends_share("crawler").code).sees("You and Ada tie", "Turns", "again")


def test_a_race_ends_with_both_routes_and_a_code_to_send_back(terminal):
    screen = play_to_the_end(terminal, "coins", against_friend=True)
    screen.sees("Ada beats you", "Send it back", "undercroft challenge last", " Leave ")
    theirs = "".join(row[46:] for row in screen.text.splitlines()[8:18])
    assert theirs.count("[]") == 3
    assert "→" in theirs
    screen.click(*screen.find("Copy  ")).until(lambda: clipboard(screen))
    reply = open_challenge(clipboard(screen)[0])
    assert (reply.setup.seed, reply.claim.name, reply.doubt) == (SEED, "Adventurer", None)
    screen.click(*screen.find("Your run")).sees("Compare", "and par is")
    screen.click(*screen.find("Retry")).sees("Place your walls", "Rival: Ada won")


@pytest.mark.parametrize("game", games.NAMES)
def test_the_end_screen_fits_its_card_and_every_choice_in_ascii(terminal, game):
    screen = play_to_the_end(terminal, game, LANG="C")
    screen.sees("What is your name?", "undercroft challenge last", "Leaderboard   Leave")
    assert screen.text.count("?") == 1
    assert screen.output.isascii()


def test_after_a_loss_review_stands_out_beside_new_game(terminal):
    screen = play_to_the_end(terminal, "crawler", NO_COLOR="1")
    x, y = screen.find("[New game]  Review")
    assert screen.screen.buffer[y][x + 12].underscore


def test_keys_of_the_game_give_no_name_and_a_name_signs_the_copied_card(terminal, home, manager):
    screen = play_to_the_end(terminal, "crawler").press(*"wasd", *ARROWS.values())
    screen.click(*screen.find("Copy  ")).sees("Copied", "💀", "What is your name?")
    assert (home / "settings.toml").read_text() == STILL
    screen.press("y").sees("Leave it empty", "YOU DIED", "Turns").press(*"Bo", ENTER)
    screen.sees("Bo lost").until(lambda: len(clipboard(screen)) == 2)
    assert clipboard(screen)[1].startswith("Undercroft: Dungeon Crawler")
    assert open_challenge(clipboard(screen)[1]).claim.name == "Bo"
    assert manager.leaderboard(games.entry("crawler"))[0].name == "Bo"
    assert "name" not in screen.text


def test_a_ladder_board_ends_with_its_stars_and_leads_to_the_next(terminal):
    first, second, *_ = games.entry("coins").ladder().boards.values()
    screen = play_to_the_end(terminal, "coins", seed=first.name, board=first.board)
    screen.sees(f"{first.title}: ", "of 3 stars").click(*screen.find("Next board"))
    screen.sees(second.title, "Place your walls")
